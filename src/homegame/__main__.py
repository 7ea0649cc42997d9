"""`python -m homegame`, for where the `homegame` command is not on the path."""

from homegame.cli import main

if __name__ == "__main__":
    main()
