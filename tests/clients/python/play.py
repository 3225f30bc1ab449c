"""Two friends play a game through the generated client. It prints what it saw, as JSON."""

import json
import sys
import time
from datetime import timedelta
from pathlib import Path
from uuid import uuid4

import rollbook_client as api
from streams import follow

server, later_server, examples = sys.argv[1:]
anyone = api.ApiClient(api.Configuration(server))
rulesets = api.RulesetsApi(anyone)


class Person:
    def __init__(self, name):
        self.name = name
        me = api.SignUpRequest(
            username=name, password="five alike at last", email=f"{name}@example.com"
        )
        token = api.AccountsApi(anyone).sign_up(me).token
        self.client = api.ApiClient(api.Configuration(server, access_token=token))
        self.me, self.games = api.MeApi(self.client), api.GamesApi(self.client)

    def roll(self, game, **body):
        return self.games.roll_dice(game.id, key(), roll_request=api.RollRequest(**body))

    def play_turn(self, game):
        game = self.roll(game, entropy=self.name)
        self.games.keep_dice(game.id, api.KeepRequest(keep=[0]), key())
        while True:
            card = game.seats[game.turn.seat - 1].scorecard
            position = api.AdvicePositionRequest(
                dice=game.turn.dice,
                boxes=card.boxes,
                had_five_of_a_kind=card.had_five_of_a_kind,
                rolls_left=game.turn.rolls_left,
            )
            advice = rulesets.get_advice(game.ruleset, advice_position_request=position)
            match advice.moves[0].actual_instance:
                case api.RollMove(keep=keep):
                    game = self.roll(game, keep=keep)
                case api.ScoreMove(category=box):
                    return self.games.score_box(game.id, api.ScoreRequest(category=box), key())


def key():
    return str(uuid4())


ada, bob = Person("ada-python"), Person("bob-python")
ada.me.add_friend(bob.name)
friendship = bob.me.add_friend(ada.name)

ruleset = rulesets.list_rulesets(limit=1)
seats = [api.NewSeatRequest(kind="me"), api.NewSeatRequest(kind="open", account=bob.name)]
ada.games.create_game(api.NewGameRequest(ruleset=ruleset.results[0].id, seats=seats), key())
[invitation] = bob.games.list_games(invited=True).results
game = bob.games.join_game(invitation.id, key())

stream = follow(bob.client, game)
game = ada.play_turn(game)
live = next(stream)  # while the game goes on
while game.turn:
    game = (ada, bob)[game.turn.seat - 1].play_turn(game)

events = [frame.event.actual_instance for frame in ada.games.get_replay(game.id).frames]
scores = [event.data for event in events if isinstance(event, api.CategoryScoredEvent)]
decisions = [each for seat in ada.games.get_review(game.id).seats for each in seat.decisions]
later = api.GamesApi(api.ApiClient(api.Configuration(later_server))).get_replay(game.id)
later_events = [frame.event.actual_instance for frame in later.frames]
while not (exported := api.ExportsApi(ada.client).export_games_ndjson(player=ada.name)):
    time.sleep(0.1)
try:
    ada.games.roll_dice(game.id)
except api.ApiException as error:
    refusal = error.data

seen = {
    "game": game.id,
    "email": ada.me.get_me().email,
    "friendship": friendship.state,
    "second_ruleset": rulesets.list_rulesets(cursor=ruleset.next).results[0].id,
    "events": [type(event).__name__ for event in events],
    "scored": sum(each.points + each.upper_bonus + each.five_of_a_kind_bonus for each in scores),
    "microseconds": (game.ended_at - game.created_at) // timedelta(microseconds=1),
    "best": [type(each.best.actual_instance).__name__ for each in decisions],
    "streamed": [frame.game.version for frame in (live, *stream)],
    "unknown": [event.type for event in later_events if isinstance(event, api.OtherEvent)],
    "exported": exported.decode(),
    "refusal": refusal.status,
    "examples": [
        getattr(api, model).from_dict(example)
        for model, example in json.loads(Path(examples).read_text())
    ],
}
print(json.dumps(anyone.sanitize_for_serialization(seen)))
