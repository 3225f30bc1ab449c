from accounts.friends import services
from accounts.friends.merging import PARTINGS
from config.sweeps import every

BLOCKS_AT_ONCE = 10
REQUESTS_AT_ONCE = 200


@every(1, when=PARTINGS.waiting)
def apply_merged_blocks() -> None:
    PARTINGS.drain(BLOCKS_AT_ONCE)


@every(60, when=services.old_requests)
def drop_old_requests() -> None:
    services.drop_old_requests(REQUESTS_AT_ONCE)
