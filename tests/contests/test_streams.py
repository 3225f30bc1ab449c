"""The host and entrants of a closed private contest stream its games without the code."""

from tests.api_client import frames
from tests.contests.steps import at, close, host, score
from tests.live.streams import Stream
from tests.stack import eventually


def test_the_host_and_another_entrant_get_every_frame(ada, bob, cy):
    contest = host(ada, visibility="private")
    game = score(bob, contest, code=contest["share_code"])
    cy.post(at(contest, "enter"), code=contest["share_code"])
    close(contest)
    path = f"/games/{game['id']}/stream"
    assert [frame["event"]["seq"] for frame in frames(ada.get(path))] == [game["version"]]
    assert len(frames(cy.get(path, after=0))) == game["version"]


def test_on_a_real_server(stack):
    hosting, playing = stack.api().sign_up(), stack.api().sign_up()
    contest = host(hosting, visibility="private")
    game = playing.post(at(contest, "play"), code=contest["share_code"]).json()
    game = playing.do(playing.play_turn(game), "resign")
    hosting.post(at(contest, "close"))
    eventually(lambda: hosting.read(at(contest))["status"] == "closed")
    headers = {"Authorization": f"Bearer {hosting.token}"}
    with Stream(stack.port, game, headers=headers, after=0) as stream:
        assert len(list(stream)) == game["version"]
