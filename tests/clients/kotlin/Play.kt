// Two friends play a game through the generated client. It prints what it saw, as JSON.
import com.google.gson.JsonParser
import java.io.File
import java.time.Duration
import java.util.UUID
import java.util.concurrent.LinkedBlockingQueue
import kotlin.concurrent.thread
import kotlin.system.exitProcess
import rollbook.apis.*
import rollbook.infrastructure.*
import rollbook.models.*

class Person(val server: String, val name: String) {
    val session = AccountsApi(server).signUp(SignUpRequest(name, "five alike at last", "$name@example.com"))
    val me = signedIn(MeApi(server))
    val games = signedIn(GamesApi(server))

    fun <T : ApiClient> signedIn(api: T) = api.apply { accessTokenProvider = { session.token } }

    fun playTurn(before: Game): Game {
        var game = games.rollDice(before.id, key(), rollRequest = RollRequest(entropy = name))
        games.keepDice(game.id, KeepRequest(listOf(0)), key())
        while (true) {
            val turn = game.turn!!
            val card = game.seats[turn.seat - 1].scorecard
            val position = AdvicePositionRequest(
                dice = turn.dice,
                boxes = card.boxes,
                hadFiveOfAKind = card.hadFiveOfAKind,
                rollsLeft = turn.rollsLeft,
            )
            when (val move = RulesetsApi(server).getAdvice(game.ruleset, advicePositionRequest = position).moves[0].actualInstance) {
                is RollMove -> game = games.rollDice(game.id, key(), rollRequest = RollRequest(keep = move.keep))
                is ScoreMove -> return games.scoreBox(game.id, ScoreRequest(category = move.category), key())
                else -> error("No move: $move")
            }
        }
    }
}

fun key() = UUID.randomUUID().toString()

fun kind(value: Any?) = value!!.javaClass.simpleName

fun main(arguments: Array<String>) {
    val (server, laterServer, examples) = arguments
    val (ada, bob) = listOf("ada", "bob").map { Person(server, "$it-kotlin") }
    ada.me.addFriend(bob.name)
    val friendship = bob.me.addFriend(ada.name)

    val ruleset = RulesetsApi(server).listRulesets(limit = 1)
    val seats = listOf(NewSeatRequest(NewSeatRequest.Kind.me), NewSeatRequest(NewSeatRequest.Kind.`open`, account = bob.name))
    ada.games.createGame(NewGameRequest(ruleset.results[0].id, seats), key())
    var game = bob.games.joinGame(bob.games.listGames(invited = true).results.single().id, key())

    val streamed = LinkedBlockingQueue<Frame>()
    val start = game
    val following = thread(isDaemon = true) { follow(server, bob.session.token, start, streamed::put) }
    game = ada.playTurn(game)
    val live = streamed.take() // while the game goes on
    while (game.turn != null) game = listOf(ada, bob)[game.turn!!.seat - 1].playTurn(game)
    following.join()

    val events = ada.games.getReplay(game.id).frames.map { it.event.actualInstance }
    val decisions = ada.games.getReview(game.id).seats.flatMap { it.decisions }
    val later = GamesApi(laterServer).getReplay(game.id).frames.map { it.event.actualInstance }
    val exports = ada.signedIn(ExportsApi(server))
    var exported = ""
    while (exported.isEmpty()) exported = exports.exportGamesNdjson(player = ada.name).readText().also { Thread.sleep(100) }
    val refusal = runCatching { ada.games.rollDice(game.id) }.exceptionOrNull() as ClientException
    val gson = Serializer.gsonBuilder.serializeNulls().create()

    val seen = mapOf(
        "game" to game.id,
        "email" to ada.me.getMe().email,
        "friendship" to friendship.state,
        "second_ruleset" to RulesetsApi(server).listRulesets(cursor = ruleset.next).results[0].id,
        "events" to events.map(::kind),
        "scored" to events.filterIsInstance<CategoryScoredEvent>().sumOf { it.data.points + it.data.upperBonus + it.data.fiveOfAKindBonus },
        "microseconds" to Duration.between(game.createdAt, game.endedAt).toNanos() / 1000,
        "best" to decisions.map { kind(it.best.actualInstance) },
        "streamed" to (listOf(live) + streamed).map { it.game.version },
        "unknown" to later.filterIsInstance<OtherEvent>().map { it.type },
        "exported" to exported,
        "refusal" to gson.fromJson((refusal.response as ClientError<*>).body as String, Problem::class.java).status,
        "examples" to JsonParser.parseString(File(examples).readText()).asJsonArray.map {
            val (model, example) = it.asJsonArray.toList()
            gson.toJsonTree(gson.fromJson(example, Class.forName("rollbook.models.${model.asString}")))
        },
    )
    println(gson.toJson(seen))
    exitProcess(0) // or OkHttp's idle threads would linger
}
