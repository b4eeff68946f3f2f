from sitesort.cli import main

main()
