import sys

from lasca.cli import main

sys.exit(main())
