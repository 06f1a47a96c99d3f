from patrata.cli.main import main

main()
