from patrata.cli.main import run

run()
