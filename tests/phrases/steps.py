def say(api, game, phrase="good_luck", **options):
    return api.post(f"/games/{game['id']}/phrases", {"phrase": phrase}, **options)


def heard(api, game, **query):
    return [each["phrase"] for each in api.read(f"/games/{game['id']}/phrases", **query)["results"]]
