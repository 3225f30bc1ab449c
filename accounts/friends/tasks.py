from accounts.friends.merging import PARTINGS
from config.sweeps import every

BLOCKS_AT_ONCE = 10


@every(1, when=PARTINGS.waiting)
def apply_merged_blocks() -> None:
    PARTINGS.drain(BLOCKS_AT_ONCE)
