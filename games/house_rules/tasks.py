from config.sweeps import every
from games.house_rules import builds, demand


@every(0.5, when=builds.BUILDS.waiting, queue="solver")
def build_house_tables() -> None:
    builds.build_next()


@every(1, when=demand.waiting_bots)
def order_tables_for_bots() -> None:
    demand.order_for_bots()


@every(5, when=demand.unsolved_listed)
def order_tables_for_reviews() -> None:
    demand.order_for_reviews()


@every(2, when=demand.reviewable)
def review_house_games() -> None:
    demand.review_games()
