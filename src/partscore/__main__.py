from partscore.cli import main

main()
