from games.contests import counting
from games.contests.models import Entry
from games.projections.catalog import Projection, register

register(Projection("contests", 2, "Ranking", counting.rebuild, Entry.objects.count))
