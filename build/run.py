"""Set up a private environment, then play, test or package.

python3 build/run.py [ARGUMENTS FOR realmtable]
python3 build/run.py test [ARGUMENTS FOR pytest]
python3 build/run.py package [--test] [--windows]
"""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):
        sys.exit("Realmtable needs Python 3.11 or newer, but this is Python %d.%d." % sys.version_info[:2])

    import launcher

    sys.exit(launcher.main(sys.argv[1:]))
