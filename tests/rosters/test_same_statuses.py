"""Bulk screening and the SQL against single screening."""

import io
from datetime import date

import duckdb
import numpy as np
import polars as pl
import psycopg
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import patrata
from patrata.rules.formula import STATUSES
from tests.rosters.seeded import flat, seeded_profiles, write_roster

DAY = date(2026, 12, 1)
ENCODED = ("--tier", "encoded", "--as-of", DAY)
STANDING = ("--status", "eligible,to_confirm,needs_info")


def singly(catalogue, profiles):
    """A row a person and a column a scheme."""
    statuses = (catalogue.screen(profile, DAY)._verdicts.statuses for profile in profiles)
    return np.array([np.frombuffer(each, np.uint8) for each in statuses])


def as_grid(catalogue, long, people):
    """What the long form leaves out is taken as not eligible."""
    ids = list(catalogue.edition(DAY).by_id)
    row, scheme, status = long.get_columns()
    grid = np.full((people, len(ids)), STATUSES.index("not_eligible"), np.uint8)
    scheme, status = (
        c.cast(pl.String).cast(pl.Enum(all)).to_physical() for c, all in ((scheme, ids), (status, STATUSES))
    )
    grid[row.to_numpy() - 1, scheme.to_numpy()] = status.to_numpy()
    return grid


@pytest.fixture(scope="module")
def people(india):
    profiles = list(seeded_profiles(india, DAY, 20_000))
    encoded = [entry.index for entry in india.edition(DAY).written]
    expected = singly(india, profiles)
    assert len(np.unique(expected[:, encoded])) == 4
    return profiles, expected, encoded


def test_bulk_equals_single_screening(cli, india, people, tmp_path):
    profiles, expected, encoded = people
    out = tmp_path / "out.parquet"
    code, _, err = cli("bulk", write_roster(tmp_path / "a.csv", profiles), "--out", out, *ENCODED, *STANDING)
    assert (code, "not read" in err, " 0 unreadable" in err) == (0, False, True), err
    assert np.array_equal(
        as_grid(india, pl.read_parquet(out), len(profiles))[:, encoded], expected[:, encoded]
    )


@pytest.mark.parametrize("pack", ["india", "new-york"])
def test_so_it_does_for_every_scheme_and_status_in_order(cli, tmp_path, pack):
    catalogue, out = patrata.load(pack), tmp_path / "out.csv"
    profiles = list(seeded_profiles(catalogue, DAY, 300, seed=2))
    roster = write_roster(tmp_path / "a.csv", profiles)
    assert cli("bulk", roster, "--out", out, "--status", "all", "--as-of", DAY, "--pack", pack)[0] == 0
    long = pl.read_csv(out)
    assert (long.columns, long["row"].is_sorted()) == (["row", "id", "status"], True)
    assert long.height == 300 * len(catalogue.schemes)
    assert np.array_equal(as_grid(catalogue, long, 300), singly(catalogue, profiles))


def facts_table(profiles):
    rows = [
        {"id": n, **{k.replace(".", "_"): v for k, v in flat(p).items()}} for n, p in enumerate(profiles, 1)
    ]
    return pl.DataFrame(rows, infer_schema_length=None)


def export(cli, dialect, *options):
    return [cli("export", "sql", "--dialect", dialect, *options, *more)[1] for more in (["--schema"], [])]


def in_duckdb(cli, folder, profiles, *options):
    schema, query = export(cli, "duckdb", *options)
    facts_table(profiles).write_parquet(folder / "people.parquet")
    with duckdb.connect() as database:
        database.execute(schema)
        wanted = {name for name, *_ in database.execute("DESCRIBE people").fetchall()}
        names = ", ".join(f'"{name}"' for name in facts_table(profiles[:2000]).columns if name in wanted)
        database.execute(f"INSERT INTO people BY NAME SELECT {names} FROM '{folder}/people.parquet'")
        database.sql(query).write_parquet(str(folder / "out.parquet"))
    return pl.read_parquet(folder / "out.parquet")


def test_the_sql_equals_it_on_duckdb(cli, india, people, tmp_path):
    profiles, expected, encoded = people
    found = as_grid(india, in_duckdb(cli, tmp_path, profiles, *ENCODED, *STANDING), len(profiles))
    assert np.array_equal(found[:, encoded], expected[:, encoded])
    whole = in_duckdb(cli, tmp_path, profiles[:200], "--as-of", DAY, *STANDING)
    assert np.array_equal(as_grid(india, whole, 200), expected[:200])


def test_the_sql_equals_it_on_postgresql(cli, india, people, postgres):
    profiles, expected, encoded = people
    schema, query = export(cli, "postgresql", *ENCODED, *STANDING)
    with postgres.running(), psycopg.connect(postgres.url, options="-c jit=off") as database:
        cursor = database.execute(schema).execute("SELECT * FROM people")
        wanted, table = {column.name for column in cursor.description}, facts_table(profiles)
        names = [name for name in table.columns if name in wanted]
        with cursor.copy(f"COPY people ({', '.join(names)}) FROM STDIN (FORMAT csv, HEADER)") as copy:
            copy.write(table.select(names).write_csv())
        with cursor.copy(f"COPY ({query.strip().removesuffix(';')}) TO STDOUT (FORMAT csv, HEADER)") as copy:
            long = pl.read_csv(io.BytesIO(b"".join(copy)))
    assert np.array_equal(as_grid(india, long, len(profiles))[:, encoded], expected[:, encoded])


def test_names_in_sql_are_only_names(cli):
    code, out, err = cli("export", "sql", "--table", 'people"; DROP TABLE x; --')
    assert (code, out, "cannot be a name" in err) == (2, "", True)


@settings(max_examples=3)
@given(seed=st.integers(0, 1000))
def test_households_equal_household_screening_wherever_their_members_stand(india, tmp_path_factory, seed):
    from patrata.cli.main import main

    rows, expected, edition = [], {}, india.edition(DAY)
    profiles = seeded_profiles(india, DAY, 400, seed)
    for home, members in enumerate(zip(profiles, profiles, strict=True)):
        try:
            screened = india.screen_household({}, members, DAY).members
        except patrata.ProfileError:
            continue
        for place, (member, screening) in enumerate(zip(members, screened, strict=True)):
            rows.append((place, home, {"household": f"H{home}", **member}))
            expected[place, home] = np.frombuffer(screening._verdicts.statuses, np.uint8)
    rows.sort(key=lambda row: row[:2])
    folder = tmp_path_factory.mktemp("homes")
    roster, out = write_roster(folder / "a.csv", [row[2] for row in rows]), folder / "out.parquet"
    with pytest.raises(SystemExit, match="0"):
        main(list(map(str, ("bulk", roster, "--out", out, *ENCODED, *STANDING))))
    encoded = [entry.index for entry in edition.written]
    found = as_grid(india, pl.read_parquet(out), len(rows))
    assert len(rows) > 20
    assert np.array_equal(found[:, encoded], np.array([expected[row[:2]] for row in rows])[:, encoded])
