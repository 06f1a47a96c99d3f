"""Two people whom the tests follow from the first question to their results."""

WIDOW = {
    "state": "kerala",
    "age": 48,
    "gender": "female",
    "marital_status": "widowed",
    "occupations": [],
    "family_fish_worker": True,
    "family_plantation_worker": False,
    "kerala_membership": [],
    "kerala_family_membership": ["fisher_died"],
    "kerala_board_dues": "paid",
    "deceased_age": 52,
    "death_in_family": True,
    "has_children": True,
    "family_income": 48000,
    "is_bpl": True,
}
GRADUATE = {
    "pays_resident_tuition": False,
    "diploma": "ny_high_school",
    "ny_high_school_years": 4,
    "applied_within_five_years": True,
    "course": "bachelor",
    "home": "nyc",
    "year_in_state": True,
    "age": 18,
    "household_size": "four",
    "household_income": 40000,
    "taxable_income": 22000,
    "immigration_status": "undocumented",
}
