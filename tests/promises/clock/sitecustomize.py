"""On PYTHONPATH, this starts every Python process's clock at the time in NOW."""

import os
from datetime import datetime

import time_machine

time_machine.travel(datetime.fromisoformat(os.environ["NOW"])).start()
