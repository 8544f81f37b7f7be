"""Run the command as `python -m acrolex`."""

from acrolex.cli import main

if __name__ == "__main__":
    main()
