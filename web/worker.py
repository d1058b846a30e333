# PyScript delivers each message by looking up `xworker.onmessage` in this script's globals.
from polyscript import xworker

from lasca.browser import worker

worker.main(xworker)
