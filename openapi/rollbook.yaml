openapi: 3.1.0
info:
  title: Rollbook
  version: '1'
  description: Five-dice scorecard games, with replays, reviews, stats and leaderboards.
    Later releases may add fields and string values, so let unknown ones pass.
paths:
  /api/v1/accounts:
    post:
      operationId: sign_up
      description: A name or an email that is taken is `invalid`, with `username_taken`
        or `email_taken`.
      summary: Create an account
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpRequest'
            examples:
              Example:
                value:
                  username: ada
                  password: five alike at last
                  email: ada@example.com
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                Example:
                  value:
                    account:
                      id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      username: ada
                      is_guest: false
                      is_staff: false
                      email: ada@example.com
                      created_at: '2026-03-01T18:30:00Z'
                    token: rb_an-example-token
          description: Created
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          x-codes:
          - rate_limited
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/accounts/guest:
    post:
      operationId: create_guest
      description: The token is the guest's only key, and does not expire.
      summary: Start as a guest
      tags:
      - accounts
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                Example:
                  value:
                    account:
                      id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      username: ada
                      is_guest: false
                      is_staff: false
                      email: ada@example.com
                      created_at: '2026-03-01T18:30:00Z'
                    token: rb_an-example-token
          description: Created
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          x-codes:
          - rate_limited
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games:
    get:
      operationId: list_games
      description: Public games, and the private ones in which I have a seat.
      summary: List games, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Set by a page's `next`.
      - in: query
        name: joinable
        schema:
          type: boolean
        description: Whether it has a seat that I may take.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      - in: query
        name: my_turn
        schema:
          type: boolean
        description: Whether it waits for a move of mine.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: ruleset
        schema:
          enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          type: string
          x-spec-enum-id: c552369de18bbb7d
          minLength: 1
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - active
          - finished
          - abandoned
          type: string
          x-spec-enum-id: 4478e32e2f11a0d5
          minLength: 1
      tags:
      - games
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
              examples:
                Example:
                  value:
                    results:
                    - id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                      ruleset: lucky_dice
                      loaded_dice: false
                      visibility: public
                      status: active
                      version: 3
                      creator:
                        id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        username: ada
                      rated: false
                      turn_seconds: null
                      created_at: '2026-03-01T18:30:00Z'
                      started_at: '2026-03-01T18:30:00Z'
                      ended_at: null
                      rematch_of: null
                      rematch_id: null
                      turn:
                        seat: 1
                        round: 1
                        rolls_left: 2
                        dice:
                        - 3
                        - 4
                        - 5
                        - 5
                        - 1
                        kept: []
                        actions:
                        - keep
                        - roll
                        - score
                        deadline: null
                        waiting_for: null
                        options:
                        - category: ones
                          points: 1
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: twos
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: threes
                          points: 3
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: fours
                          points: 4
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: fives
                          points: 10
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: sixes
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: three_of_a_kind
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: four_of_a_kind
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: five_of_a_kind
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: full_house
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: small_straight
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: large_straight
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: chance
                          points: 18
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                      seats:
                      - seat: 1
                        kind: account
                        initials: AL
                        account:
                          id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                          username: ada
                        level: null
                        played_by: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        resigned: false
                        rank: null
                        scorecard:
                          boxes: {}
                          upper_subtotal: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                          bonus: 0
                          total: 0
                          had_five_of_a_kind: false
                      winners: []
                      share_code: 5e0c7a91d3b2f468
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        secret: null
                    next: null
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    post:
      operationId: create_game
      description: It starts at once unless a seat is open.
      summary: Create a game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Send a new one with each command, and the same one with each
          retry of it.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGameRequest'
            examples:
              Example:
                value:
                  ruleset: lucky_dice
                  seats:
                  - kind: me
                    initials: AL
        required: true
      security:
      - bearerAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                    ruleset: lucky_dice
                    loaded_dice: false
                    visibility: public
                    status: active
                    version: 2
                    creator:
                      id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      username: ada
                    rated: false
                    turn_seconds: null
                    created_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    rematch_of: null
                    rematch_id: null
                    turn:
                      seat: 1
                      round: 1
                      rolls_left: 3
                      dice: null
                      kept: []
                      actions:
                      - roll
                      deadline: null
                      waiting_for: null
                      options: []
                    seats:
                    - seat: 1
                      kind: account
                      initials: AL
                      account:
                        id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        username: ada
                      level: null
                      played_by: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      resigned: false
                      rank: null
                      scorecard:
                        boxes: {}
                        upper_subtotal: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 0
                        had_five_of_a_kind: false
                    winners: []
                    share_code: 5e0c7a91d3b2f468
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      secret: null
          description: Created
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`idempotency_key_reused`'
          x-codes:
          - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          x-codes:
          - rate_limited
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}:
    get:
      operationId: get_game
      summary: Get a game
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private game's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: The game as it stood after this event.
      tags:
      - games
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                    ruleset: lucky_dice
                    loaded_dice: false
                    visibility: public
                    status: active
                    version: 3
                    creator:
                      id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      username: ada
                    rated: false
                    turn_seconds: null
                    created_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    rematch_of: null
                    rematch_id: null
                    turn:
                      seat: 1
                      round: 1
                      rolls_left: 2
                      dice:
                      - 3
                      - 4
                      - 5
                      - 5
                      - 1
                      kept: []
                      actions:
                      - keep
                      - roll
                      - score
                      deadline: null
                      waiting_for: null
                      options:
                      - category: ones
                        points: 1
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: twos
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: threes
                        points: 3
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: fours
                        points: 4
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: fives
                        points: 10
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: sixes
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: three_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: four_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: five_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: full_house
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: small_straight
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: large_straight
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: chance
                        points: 18
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                    seats:
                    - seat: 1
                      kind: account
                      initials: AL
                      account:
                        id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        username: ada
                      level: null
                      played_by: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      resigned: false
                      rank: null
                      scorecard:
                        boxes: {}
                        upper_subtotal: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 0
                        had_five_of_a_kind: false
                    winners: []
                    share_code: 5e0c7a91d3b2f468
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      secret: null
          description: OK
        '304':
          headers:
            ETag:
              schema:
                type: string
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          x-codes:
          - not_found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/events:
    get:
      operationId: list_events
      summary: List a game's events, in order
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: Start after the event with this `seq`.
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private game's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many events a page holds.
      tags:
      - games
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
              examples:
                Example:
                  value:
                    results:
                    - seq: 1
                      type: game_created
                      at: '2026-03-01T18:30:00Z'
                      seat: null
                      by: player
                      data:
                        game_id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                        ruleset: lucky_dice
                        loaded_dice: false
                        visibility: public
                        turn_seconds: null
                        creator_id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        seats:
                        - kind: account
                          initials: AL
                          account_id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                          host_id: null
                          level: null
                        rematch_of: null
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        dice_scheme: 1
                    - seq: 2
                      type: game_started
                      at: '2026-03-01T18:30:00Z'
                      seat: null
                      by: system
                      data:
                        dropped_seats: []
                        rated_seats: []
                    - seq: 3
                      type: dice_rolled
                      at: '2026-03-01T18:30:00Z'
                      seat: 1
                      by: player
                      data:
                        round: 1
                        roll: 1
                        dice:
                        - 3
                        - 4
                        - 5
                        - 5
                        - 1
                        kept: []
                        loaded_face: null
                        entropy: ''
                    next: null
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          x-codes:
          - not_found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/join:
    post:
      operationId: join_game
      description: The game starts once no seat is open. A private game needs its
        `code`.
      summary: Take an open seat
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Send a new one with each command, and the same one with each
          retry of it.
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private game's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
            examples:
              Example:
                value:
                  initials: BB
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                    ruleset: lucky_dice
                    loaded_dice: false
                    visibility: public
                    status: active
                    version: 3
                    creator:
                      id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      username: ada
                    rated: false
                    turn_seconds: null
                    created_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    rematch_of: null
                    rematch_id: null
                    turn:
                      seat: 1
                      round: 1
                      rolls_left: 2
                      dice:
                      - 3
                      - 4
                      - 5
                      - 5
                      - 1
                      kept: []
                      actions:
                      - keep
                      - roll
                      - score
                      deadline: null
                      waiting_for: null
                      options:
                      - category: ones
                        points: 1
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: twos
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: threes
                        points: 3
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: fours
                        points: 4
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: fives
                        points: 10
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: sixes
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: three_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: four_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: five_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: full_house
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: small_straight
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: large_straight
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: chance
                        points: 18
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                    seats:
                    - seat: 1
                      kind: account
                      initials: AL
                      account:
                        id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        username: ada
                      level: null
                      played_by: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      resigned: false
                      rank: null
                      scorecard:
                        boxes: {}
                        upper_subtotal: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 0
                        had_five_of_a_kind: false
                    winners: []
                    share_code: 5e0c7a91d3b2f468
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      secret: null
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          x-codes:
          - not_found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `already_joined`, `game_full`, `game_not_waiting`'
          x-codes:
          - stale_version
          - already_joined
          - game_full
          - game_not_waiting
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`idempotency_key_reused`'
          x-codes:
          - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/keep:
    post:
      operationId: keep_dice
      description: Dice stay kept until the set is changed, and may be let go again.
      summary: Keep dice
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Send a new one with each command, and the same one with each
          retry of it.
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private game's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KeepRequest'
            examples:
              Example:
                value:
                  keep:
                  - 0
                  - 2
        required: true
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                    ruleset: lucky_dice
                    loaded_dice: false
                    visibility: public
                    status: active
                    version: 3
                    creator:
                      id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      username: ada
                    rated: false
                    turn_seconds: null
                    created_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    rematch_of: null
                    rematch_id: null
                    turn:
                      seat: 1
                      round: 1
                      rolls_left: 2
                      dice:
                      - 3
                      - 4
                      - 5
                      - 5
                      - 1
                      kept: []
                      actions:
                      - keep
                      - roll
                      - score
                      deadline: null
                      waiting_for: null
                      options:
                      - category: ones
                        points: 1
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: twos
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: threes
                        points: 3
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: fours
                        points: 4
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: fives
                        points: 10
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: sixes
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: three_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: four_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: five_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: full_house
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: small_straight
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: large_straight
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: chance
                        points: 18
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                    seats:
                    - seat: 1
                      kind: account
                      initials: AL
                      account:
                        id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        username: ada
                      level: null
                      played_by: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      resigned: false
                      rank: null
                      scorecard:
                        boxes: {}
                        upper_subtotal: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 0
                        had_five_of_a_kind: false
                    winners: []
                    share_code: 5e0c7a91d3b2f468
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      secret: null
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_a_player`'
          x-codes:
          - not_a_player
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          x-codes:
          - not_found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_not_active`, `not_your_turn`, `must_roll_first`,
            `no_rolls_left`, `too_many_keeps`'
          x-codes:
          - stale_version
          - game_not_active
          - not_your_turn
          - must_roll_first
          - no_rolls_left
          - too_many_keeps
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`idempotency_key_reused`'
          x-codes:
          - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/leave:
    post:
      operationId: leave_game
      description: If the creator leaves, the game is abandoned.
      summary: Give up my seat before the start
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Send a new one with each command, and the same one with each
          retry of it.
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private game's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionedRequest'
            examples:
              Example:
                value: {}
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                    ruleset: lucky_dice
                    loaded_dice: false
                    visibility: public
                    status: active
                    version: 3
                    creator:
                      id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      username: ada
                    rated: false
                    turn_seconds: null
                    created_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    rematch_of: null
                    rematch_id: null
                    turn:
                      seat: 1
                      round: 1
                      rolls_left: 2
                      dice:
                      - 3
                      - 4
                      - 5
                      - 5
                      - 1
                      kept: []
                      actions:
                      - keep
                      - roll
                      - score
                      deadline: null
                      waiting_for: null
                      options:
                      - category: ones
                        points: 1
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: twos
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: threes
                        points: 3
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: fours
                        points: 4
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: fives
                        points: 10
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: sixes
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: three_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: four_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: five_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: full_house
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: small_straight
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: large_straight
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: chance
                        points: 18
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                    seats:
                    - seat: 1
                      kind: account
                      initials: AL
                      account:
                        id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        username: ada
                      level: null
                      played_by: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      resigned: false
                      rank: null
                      scorecard:
                        boxes: {}
                        upper_subtotal: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 0
                        had_five_of_a_kind: false
                    winners: []
                    share_code: 5e0c7a91d3b2f468
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      secret: null
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_a_player`'
          x-codes:
          - not_a_player
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          x-codes:
          - not_found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_not_waiting`'
          x-codes:
          - stale_version
          - game_not_waiting
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`idempotency_key_reused`'
          x-codes:
          - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/record:
    get:
      operationId: download_record
      description: It is made to be passed on, so it never holds the share code.
      summary: Download a game's record
      parameters:
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private game's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
              examples:
                Example:
                  value:
                    game:
                      id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                      ruleset: lucky_dice
                      loaded_dice: false
                      visibility: public
                      status: active
                      version: 3
                      creator:
                        id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        username: ada
                      rated: false
                      turn_seconds: null
                      created_at: '2026-03-01T18:30:00Z'
                      started_at: '2026-03-01T18:30:00Z'
                      ended_at: null
                      rematch_of: null
                      rematch_id: null
                      turn:
                        seat: 1
                        round: 1
                        rolls_left: 2
                        dice:
                        - 3
                        - 4
                        - 5
                        - 5
                        - 1
                        kept: []
                        actions:
                        - keep
                        - roll
                        - score
                        deadline: null
                        waiting_for: null
                        options:
                        - category: ones
                          points: 1
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: twos
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: threes
                          points: 3
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: fours
                          points: 4
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: fives
                          points: 10
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: sixes
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: three_of_a_kind
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: four_of_a_kind
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: five_of_a_kind
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: full_house
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: small_straight
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: large_straight
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: chance
                          points: 18
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                      seats:
                      - seat: 1
                        kind: account
                        initials: AL
                        account:
                          id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                          username: ada
                        level: null
                        played_by: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        resigned: false
                        rank: null
                        scorecard:
                          boxes: {}
                          upper_subtotal: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                          bonus: 0
                          total: 0
                          had_five_of_a_kind: false
                      winners: []
                      share_code: 5e0c7a91d3b2f468
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        secret: null
                    events:
                    - seq: 1
                      type: game_created
                      at: '2026-03-01T18:30:00Z'
                      seat: null
                      by: player
                      data:
                        game_id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                        ruleset: lucky_dice
                        loaded_dice: false
                        visibility: public
                        turn_seconds: null
                        creator_id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        seats:
                        - kind: account
                          initials: AL
                          account_id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                          host_id: null
                          level: null
                        rematch_of: null
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        dice_scheme: 1
                    - seq: 2
                      type: game_started
                      at: '2026-03-01T18:30:00Z'
                      seat: null
                      by: system
                      data:
                        dropped_seats: []
                        rated_seats: []
                    - seq: 3
                      type: dice_rolled
                      at: '2026-03-01T18:30:00Z'
                      seat: 1
                      by: player
                      data:
                        round: 1
                        roll: 1
                        dice:
                        - 3
                        - 4
                        - 5
                        - 5
                        - 1
                        kept: []
                        loaded_face: null
                        entropy: ''
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          x-codes:
          - not_found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/rematch:
    post:
      operationId: rematch
      description: The first caller creates it, with seats held for the others; later
        ones join it.
      summary: Play an ended game again
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Send a new one with each command, and the same one with each
          retry of it.
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private game's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearerAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                    ruleset: lucky_dice
                    loaded_dice: false
                    visibility: public
                    status: active
                    version: 3
                    creator:
                      id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      username: ada
                    rated: false
                    turn_seconds: null
                    created_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    rematch_of: null
                    rematch_id: null
                    turn:
                      seat: 1
                      round: 1
                      rolls_left: 2
                      dice:
                      - 3
                      - 4
                      - 5
                      - 5
                      - 1
                      kept: []
                      actions:
                      - keep
                      - roll
                      - score
                      deadline: null
                      waiting_for: null
                      options:
                      - category: ones
                        points: 1
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: twos
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: threes
                        points: 3
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: fours
                        points: 4
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: fives
                        points: 10
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: sixes
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: three_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: four_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: five_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: full_house
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: small_straight
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: large_straight
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: chance
                        points: 18
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                    seats:
                    - seat: 1
                      kind: account
                      initials: AL
                      account:
                        id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        username: ada
                      level: null
                      played_by: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      resigned: false
                      rank: null
                      scorecard:
                        boxes: {}
                        upper_subtotal: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 0
                        had_five_of_a_kind: false
                    winners: []
                    share_code: 5e0c7a91d3b2f468
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      secret: null
          description: Created
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_a_player`'
          x-codes:
          - not_a_player
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          x-codes:
          - not_found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_over`, `game_full`, `game_not_waiting`'
          x-codes:
          - game_not_over
          - game_full
          - game_not_waiting
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`idempotency_key_reused`'
          x-codes:
          - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          x-codes:
          - rate_limited
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/replay:
    get:
      operationId: get_replay
      description: A frame for each event, with the whole game as that event left
        it.
      summary: Get a game's replay
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: Start after the event with this `seq`.
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private game's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 1000
      tags:
      - games
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
              examples:
                Example:
                  value:
                    game:
                      id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                      ruleset: lucky_dice
                      loaded_dice: false
                      visibility: public
                      status: active
                      version: 3
                      creator:
                        id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        username: ada
                      rated: false
                      turn_seconds: null
                      created_at: '2026-03-01T18:30:00Z'
                      started_at: '2026-03-01T18:30:00Z'
                      ended_at: null
                      rematch_of: null
                      rematch_id: null
                      turn:
                        seat: 1
                        round: 1
                        rolls_left: 2
                        dice:
                        - 3
                        - 4
                        - 5
                        - 5
                        - 1
                        kept: []
                        actions:
                        - keep
                        - roll
                        - score
                        deadline: null
                        waiting_for: null
                        options:
                        - category: ones
                          points: 1
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: twos
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: threes
                          points: 3
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: fours
                          points: 4
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: fives
                          points: 10
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: sixes
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: three_of_a_kind
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: four_of_a_kind
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: five_of_a_kind
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: full_house
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: small_straight
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: large_straight
                          points: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                        - category: chance
                          points: 18
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                      seats:
                      - seat: 1
                        kind: account
                        initials: AL
                        account:
                          id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                          username: ada
                        level: null
                        played_by: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        resigned: false
                        rank: null
                        scorecard:
                          boxes: {}
                          upper_subtotal: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                          bonus: 0
                          total: 0
                          had_five_of_a_kind: false
                      winners: []
                      share_code: 5e0c7a91d3b2f468
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        secret: null
                    frames:
                    - event:
                        seq: 3
                        type: dice_rolled
                        at: '2026-03-01T18:30:00Z'
                        seat: 1
                        by: player
                        data:
                          round: 1
                          roll: 1
                          dice:
                          - 3
                          - 4
                          - 5
                          - 5
                          - 1
                          kept: []
                          loaded_face: null
                          entropy: ''
                      game:
                        id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                        ruleset: lucky_dice
                        loaded_dice: false
                        visibility: public
                        status: active
                        version: 3
                        creator:
                          id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                          username: ada
                        rated: false
                        turn_seconds: null
                        created_at: '2026-03-01T18:30:00Z'
                        started_at: '2026-03-01T18:30:00Z'
                        ended_at: null
                        rematch_of: null
                        rematch_id: null
                        turn:
                          seat: 1
                          round: 1
                          rolls_left: 2
                          dice:
                          - 3
                          - 4
                          - 5
                          - 5
                          - 1
                          kept: []
                          actions:
                          - keep
                          - roll
                          - score
                          deadline: null
                          waiting_for: null
                          options:
                          - category: ones
                            points: 1
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: twos
                            points: 0
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: threes
                            points: 3
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: fours
                            points: 4
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: fives
                            points: 10
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: sixes
                            points: 0
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: three_of_a_kind
                            points: 0
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: four_of_a_kind
                            points: 0
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: five_of_a_kind
                            points: 0
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: full_house
                            points: 0
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: small_straight
                            points: 0
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: large_straight
                            points: 0
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: chance
                            points: 18
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                        seats:
                        - seat: 1
                          kind: account
                          initials: AL
                          account:
                            id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                            username: ada
                          level: null
                          played_by: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                          resigned: false
                          rank: null
                          scorecard:
                            boxes: {}
                            upper_subtotal: 0
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                            bonus: 0
                            total: 0
                            had_five_of_a_kind: false
                        winners: []
                        share_code: 5e0c7a91d3b2f468
                        fairness:
                          commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                          secret: null
                    next: null
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          x-codes:
          - not_found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/resign:
    post:
      operationId: resign
      description: The seat is skipped from now on, and the others play out their
        cards.
      summary: Resign
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Send a new one with each command, and the same one with each
          retry of it.
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private game's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResignRequest'
            examples:
              Example:
                value: {}
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                    ruleset: lucky_dice
                    loaded_dice: false
                    visibility: public
                    status: active
                    version: 3
                    creator:
                      id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      username: ada
                    rated: false
                    turn_seconds: null
                    created_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    rematch_of: null
                    rematch_id: null
                    turn:
                      seat: 1
                      round: 1
                      rolls_left: 2
                      dice:
                      - 3
                      - 4
                      - 5
                      - 5
                      - 1
                      kept: []
                      actions:
                      - keep
                      - roll
                      - score
                      deadline: null
                      waiting_for: null
                      options:
                      - category: ones
                        points: 1
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: twos
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: threes
                        points: 3
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: fours
                        points: 4
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: fives
                        points: 10
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: sixes
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: three_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: four_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: five_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: full_house
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: small_straight
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: large_straight
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: chance
                        points: 18
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                    seats:
                    - seat: 1
                      kind: account
                      initials: AL
                      account:
                        id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        username: ada
                      level: null
                      played_by: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      resigned: false
                      rank: null
                      scorecard:
                        boxes: {}
                        upper_subtotal: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 0
                        had_five_of_a_kind: false
                    winners: []
                    share_code: 5e0c7a91d3b2f468
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      secret: null
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_a_player`'
          x-codes:
          - not_a_player
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          x-codes:
          - not_found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_not_active`, `nothing_to_resign`'
          x-codes:
          - stale_version
          - game_not_active
          - nothing_to_resign
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`idempotency_key_reused`'
          x-codes:
          - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/review:
    get:
      operationId: get_review
      description: Each decision against the one with the best expected score, and
        each roll's luck.
      summary: Review an ended game
      parameters:
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private game's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              examples:
                Example:
                  value:
                    seats:
                    - seat: 1
                      complete: false
                      total: 18
                      expected_start: 254.1
                      luck: 2.5
                      points_lost: 6.4
                      points_lost_to_clock: 0
                      expected_total: 250.2
                      decisions:
                      - seq: 4
                        round: 1
                        dice:
                        - 3
                        - 3
                        - 3
                        - 4
                        - 5
                        rolls_left: 2
                        move:
                          action: score
                          category: three_of_a_kind
                          expected_remaining: 250.2
                        best:
                          action: roll
                          keep:
                          - 0
                          - 1
                          - 2
                          loaded_face: null
                          expected_remaining: 256.6
                        points_lost: 6.4
                        grade: blunder
                        by_clock: false
                        expected_total: 250.2
                      rolls:
                      - seq: 3
                        round: 1
                        roll: 1
                        dice:
                        - 3
                        - 3
                        - 3
                        - 4
                        - 5
                        luck: 2.5
                        expected_total: 256.6
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          x-codes:
          - not_found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_over`'
          x-codes:
          - game_not_over
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`, `solver_not_ready`'
          x-codes:
          - database_unavailable
          - solver_not_ready
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/roll:
    post:
      operationId: roll_dice
      description: With `keep`, the keep and the roll are stored together. `[]` lets
        all five go.
      summary: Roll the dice that are not kept
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Send a new one with each command, and the same one with each
          retry of it.
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private game's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RollRequest'
            examples:
              Example:
                value:
                  entropy: k3Jx9
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                    ruleset: lucky_dice
                    loaded_dice: false
                    visibility: public
                    status: active
                    version: 3
                    creator:
                      id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      username: ada
                    rated: false
                    turn_seconds: null
                    created_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    rematch_of: null
                    rematch_id: null
                    turn:
                      seat: 1
                      round: 1
                      rolls_left: 2
                      dice:
                      - 3
                      - 4
                      - 5
                      - 5
                      - 1
                      kept: []
                      actions:
                      - keep
                      - roll
                      - score
                      deadline: null
                      waiting_for: null
                      options:
                      - category: ones
                        points: 1
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: twos
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: threes
                        points: 3
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: fours
                        points: 4
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: fives
                        points: 10
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: sixes
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: three_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: four_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: five_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: full_house
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: small_straight
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: large_straight
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: chance
                        points: 18
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                    seats:
                    - seat: 1
                      kind: account
                      initials: AL
                      account:
                        id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        username: ada
                      level: null
                      played_by: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      resigned: false
                      rank: null
                      scorecard:
                        boxes: {}
                        upper_subtotal: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 0
                        had_five_of_a_kind: false
                    winners: []
                    share_code: 5e0c7a91d3b2f468
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      secret: null
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_a_player`'
          x-codes:
          - not_a_player
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          x-codes:
          - not_found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_not_active`, `not_your_turn`, `must_roll_first`,
            `no_rolls_left`, `nothing_to_roll`, `too_many_keeps`'
          x-codes:
          - stale_version
          - game_not_active
          - not_your_turn
          - must_roll_first
          - no_rolls_left
          - nothing_to_roll
          - too_many_keeps
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`idempotency_key_reused`'
          x-codes:
          - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/score:
    post:
      operationId: score_box
      description: This ends the turn.
      summary: Fill a box
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Send a new one with each command, and the same one with each
          retry of it.
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private game's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreRequest'
            examples:
              Example:
                value:
                  category: chance
        required: true
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                    ruleset: lucky_dice
                    loaded_dice: false
                    visibility: public
                    status: active
                    version: 3
                    creator:
                      id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      username: ada
                    rated: false
                    turn_seconds: null
                    created_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    rematch_of: null
                    rematch_id: null
                    turn:
                      seat: 1
                      round: 1
                      rolls_left: 2
                      dice:
                      - 3
                      - 4
                      - 5
                      - 5
                      - 1
                      kept: []
                      actions:
                      - keep
                      - roll
                      - score
                      deadline: null
                      waiting_for: null
                      options:
                      - category: ones
                        points: 1
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: twos
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: threes
                        points: 3
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: fours
                        points: 4
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: fives
                        points: 10
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: sixes
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: three_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: four_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: five_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: full_house
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: small_straight
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: large_straight
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: chance
                        points: 18
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                    seats:
                    - seat: 1
                      kind: account
                      initials: AL
                      account:
                        id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        username: ada
                      level: null
                      played_by: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      resigned: false
                      rank: null
                      scorecard:
                        boxes: {}
                        upper_subtotal: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 0
                        had_five_of_a_kind: false
                    winners: []
                    share_code: 5e0c7a91d3b2f468
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      secret: null
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_a_player`'
          x-codes:
          - not_a_player
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          x-codes:
          - not_found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_not_active`, `not_your_turn`, `must_roll_first`,
            `category_filled`, `category_not_allowed`'
          x-codes:
          - stale_version
          - game_not_active
          - not_your_turn
          - must_roll_first
          - category_filled
          - category_not_allowed
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`idempotency_key_reused`'
          x-codes:
          - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/start:
    post:
      operationId: start_game
      description: Open seats are dropped, and the rest close up.
      summary: Start early
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Send a new one with each command, and the same one with each
          retry of it.
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private game's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionedRequest'
            examples:
              Example:
                value: {}
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                    ruleset: lucky_dice
                    loaded_dice: false
                    visibility: public
                    status: active
                    version: 3
                    creator:
                      id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      username: ada
                    rated: false
                    turn_seconds: null
                    created_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    rematch_of: null
                    rematch_id: null
                    turn:
                      seat: 1
                      round: 1
                      rolls_left: 2
                      dice:
                      - 3
                      - 4
                      - 5
                      - 5
                      - 1
                      kept: []
                      actions:
                      - keep
                      - roll
                      - score
                      deadline: null
                      waiting_for: null
                      options:
                      - category: ones
                        points: 1
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: twos
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: threes
                        points: 3
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: fours
                        points: 4
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: fives
                        points: 10
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: sixes
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: three_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: four_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: five_of_a_kind
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: full_house
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: small_straight
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: large_straight
                        points: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                      - category: chance
                        points: 18
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                    seats:
                    - seat: 1
                      kind: account
                      initials: AL
                      account:
                        id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        username: ada
                      level: null
                      played_by: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      resigned: false
                      rank: null
                      scorecard:
                        boxes: {}
                        upper_subtotal: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 0
                        had_five_of_a_kind: false
                    winners: []
                    share_code: 5e0c7a91d3b2f468
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      secret: null
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_a_player`, `not_creator`'
          x-codes:
          - not_a_player
          - not_creator
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          x-codes:
          - not_found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_not_waiting`'
          x-codes:
          - stale_version
          - game_not_waiting
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`idempotency_key_reused`'
          x-codes:
          - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/stream:
    get:
      operationId: stream_game
      description: Server-sent events, whose `id` is the event's `seq` and whose `data`
        is a `Frame`. Without a place to resume from, the stream opens with the latest
        frame.
      summary: Follow a game live
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
        description: Overrides `after`.
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Start after the event with this `seq`.
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private game's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
              examples:
                Example:
                  value: |+
                    id: 3
                    data: {"event":{"seq":3,"type":"dice_rolled","at":"2026-03-01T18:30:00Z","seat":1,"by":"player","data":{"round":1,"roll":1,"dice":[3,4,5,5,1],"kept":[],"loaded_face":null,"entropy":""}},"game":{"id":"3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64","ruleset":"lucky_dice","loaded_dice":false,"visibility":"public","status":"active","version":3,"creator":{"id":"7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93","username":"ada"},"rated":false,"turn_seconds":null,"created_at":"2026-03-01T18:30:00Z","started_at":"2026-03-01T18:30:00Z","ended_at":null,"rematch_of":null,"rematch_id":null,"turn":{"seat":1,"round":1,"rolls_left":2,"dice":[3,4,5,5,1],"kept":[],"actions":["keep","roll","score"],"deadline":null,"waiting_for":null,"options":[{"category":"ones","points":1,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"twos","points":0,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"threes","points":3,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"fours","points":4,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"fives","points":10,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"sixes","points":0,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"three_of_a_kind","points":0,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"four_of_a_kind","points":0,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"five_of_a_kind","points":0,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"full_house","points":0,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"small_straight","points":0,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"large_straight","points":0,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"chance","points":18,"upper_bonus":0,"five_of_a_kind_bonus":0}]},"seats":[{"seat":1,"kind":"account","initials":"AL","account":{"id":"7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93","username":"ada"},"level":null,"played_by":"7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93","resigned":false,"rank":null,"scorecard":{"boxes":{},"upper_subtotal":0,"upper_bonus":0,"five_of_a_kind_bonus":0,"bonus":0,"total":0,"had_five_of_a_kind":false}}],"winners":[],"share_code":"5e0c7a91d3b2f468","fairness":{"commitment":"630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd","secret":null}}}

          description: OK
        '204':
          description: 'The game is over and you have every event: stop reconnecting.'
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          x-codes:
          - not_found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`, `too_many_streams`'
          x-codes:
          - database_unavailable
          - too_many_streams
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me:
    get:
      operationId: get_me
      summary: Get my account
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
              examples:
                Example:
                  value:
                    id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                    username: ada
                    is_guest: false
                    is_staff: false
                    email: ada@example.com
                    created_at: '2026-03-01T18:30:00Z'
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    patch:
      operationId: update_me
      summary: Change my username or email
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountChangeRequest'
            examples:
              Example:
                value:
                  username: ada-l
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
              examples:
                Example:
                  value:
                    id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                    username: ada
                    is_guest: false
                    is_staff: false
                    email: ada@example.com
                    created_at: '2026-03-01T18:30:00Z'
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          x-codes:
          - rate_limited
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    delete:
      operationId: delete_me
      description: Removes the name, email, password and devices for good, and resigns
        open games. Past games stay, under the account's id and with their initials.
      summary: Delete my account
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/export:
    get:
      operationId: export_my_data
      summary: Download all that is held on my account
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MyData'
              examples:
                Example:
                  value:
                    account:
                      id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      username: ada
                      is_guest: false
                      is_staff: false
                      email: ada@example.com
                      created_at: '2026-03-01T18:30:00Z'
                    devices:
                    - id: 0b9f6c52-83d4-4e0a-b7c1-5f2d9a3e6c18
                      device: curl/8.5.0
                      current: true
                      created_at: '2026-03-01T18:30:00Z'
                      last_used_at: '2026-03-01T18:30:00Z'
                      expires_at: '2026-05-30T18:30:00Z'
                    games:
                    - game:
                        id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                        ruleset: lucky_dice
                        loaded_dice: false
                        visibility: public
                        status: active
                        version: 3
                        creator:
                          id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                          username: ada
                        rated: false
                        turn_seconds: null
                        created_at: '2026-03-01T18:30:00Z'
                        started_at: '2026-03-01T18:30:00Z'
                        ended_at: null
                        rematch_of: null
                        rematch_id: null
                        turn:
                          seat: 1
                          round: 1
                          rolls_left: 2
                          dice:
                          - 3
                          - 4
                          - 5
                          - 5
                          - 1
                          kept: []
                          actions:
                          - keep
                          - roll
                          - score
                          deadline: null
                          waiting_for: null
                          options:
                          - category: ones
                            points: 1
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: twos
                            points: 0
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: threes
                            points: 3
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: fours
                            points: 4
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: fives
                            points: 10
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: sixes
                            points: 0
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: three_of_a_kind
                            points: 0
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: four_of_a_kind
                            points: 0
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: five_of_a_kind
                            points: 0
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: full_house
                            points: 0
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: small_straight
                            points: 0
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: large_straight
                            points: 0
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                          - category: chance
                            points: 18
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                        seats:
                        - seat: 1
                          kind: account
                          initials: AL
                          account:
                            id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                            username: ada
                          level: null
                          played_by: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                          resigned: false
                          rank: null
                          scorecard:
                            boxes: {}
                            upper_subtotal: 0
                            upper_bonus: 0
                            five_of_a_kind_bonus: 0
                            bonus: 0
                            total: 0
                            had_five_of_a_kind: false
                        winners: []
                        share_code: 5e0c7a91d3b2f468
                        fairness:
                          commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                          secret: null
                      events:
                      - seq: 1
                        type: game_created
                        at: '2026-03-01T18:30:00Z'
                        seat: null
                        by: player
                        data:
                          game_id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                          ruleset: lucky_dice
                          loaded_dice: false
                          visibility: public
                          turn_seconds: null
                          creator_id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                          seats:
                          - kind: account
                            initials: AL
                            account_id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                            host_id: null
                            level: null
                          rematch_of: null
                          commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                          dice_scheme: 1
                      - seq: 2
                        type: game_started
                        at: '2026-03-01T18:30:00Z'
                        seat: null
                        by: system
                        data:
                          dropped_seats: []
                          rated_seats: []
                      - seq: 3
                        type: dice_rolled
                        at: '2026-03-01T18:30:00Z'
                        seat: 1
                        by: player
                        data:
                          round: 1
                          roll: 1
                          dice:
                          - 3
                          - 4
                          - 5
                          - 5
                          - 1
                          kept: []
                          loaded_face: null
                          entropy: ''
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          x-codes:
          - rate_limited
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/password:
    post:
      operationId: change_password
      description: Signs out every other device.
      summary: Change my password
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordChangeRequest'
            examples:
              Example:
                value:
                  current_password: five alike at last
                  new_password: a larger straight
        required: true
      security:
      - bearerAuth: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`guest_account`'
          x-codes:
          - guest_account
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          x-codes:
          - rate_limited
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/upgrade:
    post:
      operationId: upgrade_guest
      description: The id and the history stay, and the old token works as well as
        the new one.
      summary: Turn my guest account into a full one
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpRequest'
            examples:
              Example:
                value:
                  username: ada
                  password: five alike at last
                  email: ada@example.com
        required: true
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                Example:
                  value:
                    account:
                      id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      username: ada
                      is_guest: false
                      is_staff: false
                      email: ada@example.com
                      created_at: '2026-03-01T18:30:00Z'
                    token: rb_an-example-token
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`not_a_guest`'
          x-codes:
          - not_a_guest
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          x-codes:
          - rate_limited
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/password-resets:
    post:
      operationId: request_password_reset
      description: The answer is the same whether or not the address is known.
      summary: Ask for a reset link
      tags:
      - password-resets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordResetRequest'
            examples:
              Example:
                value:
                  email: ada@example.com
        required: true
      responses:
        '202':
          description: Accepted
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          x-codes:
          - rate_limited
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/password-resets/confirm:
    post:
      operationId: confirm_password_reset
      description: A token works once, within an hour. Every device is signed out.
      summary: Set a new password with a reset token
      tags:
      - password-resets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordResetConfirmationRequest'
            examples:
              Example:
                value:
                  token: the-token-from-the-mail
                  new_password: a larger straight
        required: true
      responses:
        '204':
          description: No Content
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          x-codes:
          - rate_limited
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/rulesets:
    get:
      operationId: list_rulesets
      summary: List the rulesets
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Set by a page's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      tags:
      - rulesets
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesetPage'
              examples:
                Example:
                  value:
                    results:
                    - id: lucky_dice
                      name: Lucky Dice
                      description: Thirteen rounds. Every five of a kind after your
                        first pays 100.
                      rounds: 13
                      rolls_per_turn: 3
                      max_seats: 6
                      allows_loaded_dice: false
                      faces:
                      - face: 1
                        color: null
                      - face: 2
                        color: null
                      - face: 3
                        color: null
                      - face: 4
                        color: null
                      - face: 5
                        color: null
                      - face: 6
                        color: null
                      upper_bonus:
                      - threshold: 63
                        points: 35
                      five_of_a_kind_bonus:
                        points: 100
                        description: Each five of a kind after your first pays 100,
                          whichever boxes they went in.
                      joker: null
                      categories:
                      - id: ones
                        label: Ones
                        short: 1s
                        section: upper
                        description: Add up the dice that show 1.
                        example:
                          dice:
                          - 1
                          - 1
                          - 1
                          - 2
                          - 4
                          points: 3
                      - id: twos
                        label: Twos
                        short: 2s
                        section: upper
                        description: Add up the dice that show 2.
                        example:
                          dice:
                          - 2
                          - 2
                          - 2
                          - 3
                          - 5
                          points: 6
                      - id: threes
                        label: Threes
                        short: 3s
                        section: upper
                        description: Add up the dice that show 3.
                        example:
                          dice:
                          - 3
                          - 3
                          - 3
                          - 4
                          - 6
                          points: 9
                      - id: fours
                        label: Fours
                        short: 4s
                        section: upper
                        description: Add up the dice that show 4.
                        example:
                          dice:
                          - 4
                          - 4
                          - 4
                          - 5
                          - 1
                          points: 12
                      - id: fives
                        label: Fives
                        short: 5s
                        section: upper
                        description: Add up the dice that show 5.
                        example:
                          dice:
                          - 5
                          - 5
                          - 5
                          - 6
                          - 2
                          points: 15
                      - id: sixes
                        label: Sixes
                        short: 6s
                        section: upper
                        description: Add up the dice that show 6.
                        example:
                          dice:
                          - 6
                          - 6
                          - 6
                          - 1
                          - 3
                          points: 18
                      - id: three_of_a_kind
                        label: Three of a kind
                        short: 3x
                        section: lower
                        description: At least three alike. Add up all five dice.
                        example:
                          dice:
                          - 3
                          - 3
                          - 3
                          - 4
                          - 5
                          points: 18
                      - id: four_of_a_kind
                        label: Four of a kind
                        short: 4x
                        section: lower
                        description: At least four alike. Add up all five dice.
                        example:
                          dice:
                          - 2
                          - 6
                          - 6
                          - 6
                          - 6
                          points: 26
                      - id: five_of_a_kind
                        label: Five of a kind
                        short: 5x
                        section: lower
                        description: Five alike, for 50.
                        example:
                          dice:
                          - 4
                          - 4
                          - 4
                          - 4
                          - 4
                          points: 50
                      - id: full_house
                        label: Full house
                        short: FH
                        section: lower
                        description: Three of one face and two of another, for 25.
                        example:
                          dice:
                          - 2
                          - 2
                          - 5
                          - 5
                          - 5
                          points: 25
                      - id: small_straight
                        label: Small straight
                        short: SS
                        section: lower
                        description: Four faces in a row, for 30.
                        example:
                          dice:
                          - 1
                          - 2
                          - 3
                          - 4
                          - 6
                          points: 30
                      - id: large_straight
                        label: Large straight
                        short: LS
                        section: lower
                        description: Five faces in a row, for 40.
                        example:
                          dice:
                          - 2
                          - 3
                          - 4
                          - 5
                          - 6
                          points: 40
                      - id: chance
                        label: Chance
                        short: C
                        section: lower
                        description: Any hand. Add up all five dice.
                        example:
                          dice:
                          - 2
                          - 3
                          - 5
                          - 6
                          - 6
                          points: 22
                    next: null
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/rulesets/{id}:
    get:
      operationId: get_ruleset
      summary: Get a ruleset and its legend
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - rulesets
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ruleset'
              examples:
                Example:
                  value:
                    id: lucky_dice
                    name: Lucky Dice
                    description: Thirteen rounds. Every five of a kind after your
                      first pays 100.
                    rounds: 13
                    rolls_per_turn: 3
                    max_seats: 6
                    allows_loaded_dice: false
                    faces:
                    - face: 1
                      color: null
                    - face: 2
                      color: null
                    - face: 3
                      color: null
                    - face: 4
                      color: null
                    - face: 5
                      color: null
                    - face: 6
                      color: null
                    upper_bonus:
                    - threshold: 63
                      points: 35
                    five_of_a_kind_bonus:
                      points: 100
                      description: Each five of a kind after your first pays 100,
                        whichever boxes they went in.
                    joker: null
                    categories:
                    - id: ones
                      label: Ones
                      short: 1s
                      section: upper
                      description: Add up the dice that show 1.
                      example:
                        dice:
                        - 1
                        - 1
                        - 1
                        - 2
                        - 4
                        points: 3
                    - id: twos
                      label: Twos
                      short: 2s
                      section: upper
                      description: Add up the dice that show 2.
                      example:
                        dice:
                        - 2
                        - 2
                        - 2
                        - 3
                        - 5
                        points: 6
                    - id: threes
                      label: Threes
                      short: 3s
                      section: upper
                      description: Add up the dice that show 3.
                      example:
                        dice:
                        - 3
                        - 3
                        - 3
                        - 4
                        - 6
                        points: 9
                    - id: fours
                      label: Fours
                      short: 4s
                      section: upper
                      description: Add up the dice that show 4.
                      example:
                        dice:
                        - 4
                        - 4
                        - 4
                        - 5
                        - 1
                        points: 12
                    - id: fives
                      label: Fives
                      short: 5s
                      section: upper
                      description: Add up the dice that show 5.
                      example:
                        dice:
                        - 5
                        - 5
                        - 5
                        - 6
                        - 2
                        points: 15
                    - id: sixes
                      label: Sixes
                      short: 6s
                      section: upper
                      description: Add up the dice that show 6.
                      example:
                        dice:
                        - 6
                        - 6
                        - 6
                        - 1
                        - 3
                        points: 18
                    - id: three_of_a_kind
                      label: Three of a kind
                      short: 3x
                      section: lower
                      description: At least three alike. Add up all five dice.
                      example:
                        dice:
                        - 3
                        - 3
                        - 3
                        - 4
                        - 5
                        points: 18
                    - id: four_of_a_kind
                      label: Four of a kind
                      short: 4x
                      section: lower
                      description: At least four alike. Add up all five dice.
                      example:
                        dice:
                        - 2
                        - 6
                        - 6
                        - 6
                        - 6
                        points: 26
                    - id: five_of_a_kind
                      label: Five of a kind
                      short: 5x
                      section: lower
                      description: Five alike, for 50.
                      example:
                        dice:
                        - 4
                        - 4
                        - 4
                        - 4
                        - 4
                        points: 50
                    - id: full_house
                      label: Full house
                      short: FH
                      section: lower
                      description: Three of one face and two of another, for 25.
                      example:
                        dice:
                        - 2
                        - 2
                        - 5
                        - 5
                        - 5
                        points: 25
                    - id: small_straight
                      label: Small straight
                      short: SS
                      section: lower
                      description: Four faces in a row, for 30.
                      example:
                        dice:
                        - 1
                        - 2
                        - 3
                        - 4
                        - 6
                        points: 30
                    - id: large_straight
                      label: Large straight
                      short: LS
                      section: lower
                      description: Five faces in a row, for 40.
                      example:
                        dice:
                        - 2
                        - 3
                        - 4
                        - 5
                        - 6
                        points: 40
                    - id: chance
                      label: Chance
                      short: C
                      section: lower
                      description: Any hand. Add up all five dice.
                      example:
                        dice:
                        - 2
                        - 3
                        - 5
                        - 6
                        - 6
                        points: 22
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          x-codes:
          - not_found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/rulesets/{id}/advice:
    post:
      operationId: get_advice
      description: '`expected_remaining` is the points still to come under perfect
        play, with bonuses.'
      summary: Rank every move in a position
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - rulesets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdvicePositionRequest'
            examples:
              Example:
                value:
                  dice:
                  - 3
                  - 3
                  - 3
                  - 4
                  - 5
                  boxes:
                    fours: 12
                  rolls_left: 1
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Advice'
              examples:
                Example:
                  value:
                    expected_remaining: 231.2
                    moves:
                    - action: roll
                      keep:
                      - 0
                      - 1
                      - 2
                      loaded_face: null
                      expected_remaining: 231.2
                    - action: score
                      category: three_of_a_kind
                      expected_remaining: 226.4
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          x-codes:
          - not_found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          x-codes:
          - rate_limited
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`, `solver_not_ready`'
          x-codes:
          - database_unavailable
          - solver_not_ready
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/rulesets/{id}/score:
    post:
      operationId: score_position
      description: Each box that may be filled, in card order, with what it would
        add to each bonus.
      summary: Score a hand
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - rulesets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PositionRequest'
            examples:
              Example:
                value:
                  dice:
                  - 3
                  - 3
                  - 3
                  - 4
                  - 5
                  boxes:
                    fours: 12
        required: true
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Options'
              examples:
                Example:
                  value:
                    options:
                    - category: ones
                      points: 0
                      upper_bonus: 0
                      five_of_a_kind_bonus: 0
                    - category: twos
                      points: 0
                      upper_bonus: 0
                      five_of_a_kind_bonus: 0
                    - category: threes
                      points: 9
                      upper_bonus: 0
                      five_of_a_kind_bonus: 0
                    - category: fives
                      points: 5
                      upper_bonus: 0
                      five_of_a_kind_bonus: 0
                    - category: sixes
                      points: 0
                      upper_bonus: 0
                      five_of_a_kind_bonus: 0
                    - category: three_of_a_kind
                      points: 18
                      upper_bonus: 0
                      five_of_a_kind_bonus: 0
                    - category: four_of_a_kind
                      points: 0
                      upper_bonus: 0
                      five_of_a_kind_bonus: 0
                    - category: five_of_a_kind
                      points: 0
                      upper_bonus: 0
                      five_of_a_kind_bonus: 0
                    - category: full_house
                      points: 0
                      upper_bonus: 0
                      five_of_a_kind_bonus: 0
                    - category: small_straight
                      points: 0
                      upper_bonus: 0
                      five_of_a_kind_bonus: 0
                    - category: large_straight
                      points: 0
                      upper_bonus: 0
                      five_of_a_kind_bonus: 0
                    - category: chance
                      points: 18
                      upper_bonus: 0
                      five_of_a_kind_bonus: 0
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          x-codes:
          - not_found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tokens:
    get:
      operationId: list_devices
      summary: List my signed-in devices
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Set by a page's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      tags:
      - tokens
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DevicePage'
              examples:
                Example:
                  value:
                    results:
                    - id: 0b9f6c52-83d4-4e0a-b7c1-5f2d9a3e6c18
                      device: curl/8.5.0
                      current: true
                      created_at: '2026-03-01T18:30:00Z'
                      last_used_at: '2026-03-01T18:30:00Z'
                      expires_at: '2026-05-30T18:30:00Z'
                    next: null
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    post:
      operationId: sign_in
      description: The token expires after 90 days without use.
      summary: Sign in
      tags:
      - tokens
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignInRequest'
            examples:
              Example:
                value:
                  username: ada
                  password: five alike at last
        required: true
      security:
      - bearerAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                Example:
                  value:
                    account:
                      id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      username: ada
                      is_guest: false
                      is_staff: false
                      email: ada@example.com
                      created_at: '2026-03-01T18:30:00Z'
                    token: rb_an-example-token
          description: Created
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`, `invalid_credentials`'
          x-codes:
          - not_authenticated
          - invalid_credentials
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          x-codes:
          - rate_limited
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tokens/{id}:
    delete:
      operationId: sign_out_device
      summary: Sign out one of my devices
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tokens
      security:
      - bearerAuth: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          x-codes:
          - not_found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tokens/current:
    delete:
      operationId: sign_out
      summary: Sign out this device
      tags:
      - tokens
      security:
      - bearerAuth: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          x-codes:
          - body_too_large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`database_unavailable`'
          x-codes:
          - database_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
components:
  schemas:
    AbandonReason:
      description: 'Known values: all_resigned, creator_left, never_started.'
      type: string
      examples:
      - all_resigned
      - creator_left
      - never_started
    Account:
      description: An account as its owner sees it.
      type: object
      properties:
        id:
          type: string
          format: uuid
        username:
          type: string
        is_guest:
          type: boolean
        is_staff:
          type: boolean
        email:
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          type: string
      required:
      - id
      - username
      - is_guest
      - is_staff
      - email
      - created_at
    AccountChangeRequest:
      type: object
      description: |-
        Refuses a field that it does not know, and takes a null for an absent optional field.

        Validation must depend on the data alone: one instance of each class serves every request,
        since building a serializer's fields costs more than a move does.
      properties:
        username:
          type:
          - string
          - 'null'
          minLength: 1
          description: 3 to 30 letters, digits, `_` or `-`.
          maxLength: 120
        email:
          description: '`""` clears it.'
          oneOf:
          - type:
            - string
            - 'null'
            format: email
            maxLength: 254
          - type: string
            maxLength: 0
      additionalProperties: false
    Action:
      description: 'Known values: keep, roll, score.'
      type: string
      examples:
      - keep
      - roll
      - score
    Advice:
      type: object
      properties:
        expected_remaining:
          type: number
        moves:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/ScoreMove'
            - $ref: '#/components/schemas/RollMove'
            discriminator:
              propertyName: action
              mapping:
                score: '#/components/schemas/ScoreMove'
                roll: '#/components/schemas/RollMove'
      required:
      - expected_remaining
      - moves
    AdvicePositionRequest:
      type: object
      description: |-
        Refuses a field that it does not know, and takes a null for an absent optional field.

        Validation must depend on the data alone: one instance of each class serves every request,
        since building a serializer's fields costs more than a move does.
      properties:
        dice:
          type:
          - array
          - 'null'
          items:
            type: integer
            maximum: 6
            minimum: 1
          maxItems: 5
          minItems: 5
        boxes:
          type:
          - object
          - 'null'
          additionalProperties:
            type: integer
            maximum: 2147483647
            minimum: 0
          description: The points in each filled category.
        had_five_of_a_kind:
          type:
          - boolean
          - 'null'
          default: false
          description: Matters to `lucky_dice` only.
        rolls_left:
          type:
          - integer
          - 'null'
          maximum: 3
          minimum: 0
          description: 0 to 2 with `dice`; without, 3.
        loaded_dice:
          type:
          - boolean
          - 'null'
          default: false
      additionalProperties: false
    BotLevel:
      description: 'Known values: easy, medium, perfect.'
      type: string
      examples:
      - easy
      - medium
      - perfect
    By:
      description: 'Known values: bot, player, system.'
      type: string
      examples:
      - bot
      - player
      - system
    Category:
      type: object
      properties:
        id:
          type: string
        label:
          type: string
        short:
          type: string
        section:
          $ref: '#/components/schemas/Section'
        description:
          type: string
        example:
          $ref: '#/components/schemas/Example'
      required:
      - id
      - label
      - short
      - section
      - description
      - example
    CategoryScored:
      description: A box was filled, which ends the turn. The bonuses are what it
        added to each.
      type: object
      properties:
        round:
          type: integer
        category:
          type: string
        dice:
          type: array
          items:
            type: integer
        points:
          type: integer
        upper_bonus:
          type: integer
        five_of_a_kind_bonus:
          type: integer
      required:
      - round
      - category
      - dice
      - points
      - upper_bonus
      - five_of_a_kind_bonus
    CategoryScoredEvent:
      description: A box was filled, which ends the turn. The bonuses are what it
        added to each.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: category_scored
        at:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        by:
          $ref: '#/components/schemas/By'
        data:
          $ref: '#/components/schemas/CategoryScored'
      required:
      - seq
      - type
      - at
      - seat
      - by
      - data
    DecisionReview:
      description: '`dice` and `rolls_left` are as the player faced them, `expected_total`
        as they left it.'
      type: object
      properties:
        seq:
          type: integer
        round:
          type: integer
        dice:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        rolls_left:
          type: integer
        move:
          anyOf:
          - $ref: '#/components/schemas/ScoreMove'
          - $ref: '#/components/schemas/RollMove'
          discriminator:
            propertyName: action
            mapping:
              score: '#/components/schemas/ScoreMove'
              roll: '#/components/schemas/RollMove'
        best:
          anyOf:
          - $ref: '#/components/schemas/ScoreMove'
          - $ref: '#/components/schemas/RollMove'
          discriminator:
            propertyName: action
            mapping:
              score: '#/components/schemas/ScoreMove'
              roll: '#/components/schemas/RollMove'
        points_lost:
          type: number
        grade:
          $ref: '#/components/schemas/Grade'
        by_clock:
          type: boolean
        expected_total:
          type: number
      required:
      - seq
      - round
      - dice
      - rolls_left
      - move
      - best
      - points_lost
      - grade
      - by_clock
      - expected_total
    Device:
      description: A token that is signed in. `last_used_at` moves about once an hour.
      type: object
      properties:
        id:
          type: string
          format: uuid
        device:
          type: string
        current:
          type: boolean
        created_at:
          type: string
        last_used_at:
          type: string
        expires_at:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - device
      - current
      - created_at
      - last_used_at
      - expires_at
    DevicePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Device'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    DiceKept:
      description: The kept set was replaced.
      type: object
      properties:
        round:
          type: integer
        kept:
          type: array
          items:
            type: integer
      required:
      - round
      - kept
    DiceKeptEvent:
      description: The kept set was replaced.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: dice_kept
        at:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        by:
          $ref: '#/components/schemas/By'
        data:
          $ref: '#/components/schemas/DiceKept'
      required:
      - seq
      - type
      - at
      - seat
      - by
      - data
    DiceRolled:
      description: All five dice after a roll. `kept` are the positions that were
        not thrown.
      type: object
      properties:
        round:
          type: integer
        roll:
          type: integer
        dice:
          type: array
          items:
            type: integer
        kept:
          type: array
          items:
            type: integer
        loaded_face:
          anyOf:
          - type: integer
          - type: 'null'
        entropy:
          type: string
      required:
      - round
      - roll
      - dice
      - kept
      - loaded_face
      - entropy
    DiceRolledEvent:
      description: All five dice after a roll. `kept` are the positions that were
        not thrown.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: dice_rolled
        at:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        by:
          $ref: '#/components/schemas/By'
        data:
          $ref: '#/components/schemas/DiceRolled'
      required:
      - seq
      - type
      - at
      - seat
      - by
      - data
    Event:
      description: Something that happened in a game. `seq` counts from 1, with no
        gaps.
      oneOf:
      - $ref: '#/components/schemas/GameCreatedEvent'
      - $ref: '#/components/schemas/PlayerJoinedEvent'
      - $ref: '#/components/schemas/PlayerLeftEvent'
      - $ref: '#/components/schemas/GameStartedEvent'
      - $ref: '#/components/schemas/DiceRolledEvent'
      - $ref: '#/components/schemas/DiceKeptEvent'
      - $ref: '#/components/schemas/CategoryScoredEvent'
      - $ref: '#/components/schemas/TurnTimedOutEvent'
      - $ref: '#/components/schemas/PlayerResignedEvent'
      - $ref: '#/components/schemas/GameFinishedEvent'
      - $ref: '#/components/schemas/GameAbandonedEvent'
      - $ref: '#/components/schemas/OtherEvent'
    EventPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Example:
      type: object
      properties:
        dice:
          type: array
          items:
            type: integer
        points:
          type: integer
      required:
      - dice
      - points
    Face:
      description: '`color` is null where colours play no part.'
      type: object
      properties:
        face:
          type: integer
        color:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - face
      - color
    Fairness:
      description: '`commitment` is the SHA-256 of the secret, which is published,
        in hex, at the end.'
      type: object
      properties:
        commitment:
          type: string
        secret:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - commitment
      - secret
    FieldError:
      description: One thing wrong with the input. `field` is a path, such as `seats.0.initials`.
      type: object
      properties:
        field:
          type: string
        code:
          type: string
        detail:
          type: string
      required:
      - field
      - code
      - detail
    FiveOfAKindBonus:
      type: object
      properties:
        points:
          type: integer
        description:
          type: string
      required:
      - points
      - description
    Frame:
      description: An event, and the game as it left it.
      type: object
      properties:
        event:
          $ref: '#/components/schemas/Event'
        game:
          $ref: '#/components/schemas/Game'
      required:
      - event
      - game
    Game:
      description: '`version` is the `seq` of its last event. Only its players are
        shown `share_code`.'
      type: object
      properties:
        id:
          type: string
          format: uuid
        ruleset:
          type: string
        loaded_dice:
          type: boolean
        visibility:
          $ref: '#/components/schemas/Visibility'
        status:
          $ref: '#/components/schemas/Status'
        version:
          type: integer
        creator:
          $ref: '#/components/schemas/Player'
        rated:
          type: boolean
        turn_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        created_at:
          type: string
        started_at:
          anyOf:
          - type: string
          - type: 'null'
        ended_at:
          anyOf:
          - type: string
          - type: 'null'
        rematch_of:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        rematch_id:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        turn:
          anyOf:
          - $ref: '#/components/schemas/Turn'
          - type: 'null'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        winners:
          type: array
          items:
            type: integer
        share_code:
          anyOf:
          - type: string
          - type: 'null'
        fairness:
          $ref: '#/components/schemas/Fairness'
      required:
      - id
      - ruleset
      - loaded_dice
      - visibility
      - status
      - version
      - creator
      - rated
      - turn_seconds
      - created_at
      - started_at
      - ended_at
      - rematch_of
      - rematch_id
      - turn
      - seats
      - winners
      - share_code
      - fairness
    GameAbandoned:
      description: The game ended with no person's card complete, and its secret is
        published.
      type: object
      properties:
        ranks:
          type: array
          items:
            type: integer
        winners:
          type: array
          items:
            type: integer
        secret:
          type: string
        reason:
          $ref: '#/components/schemas/AbandonReason'
      required:
      - ranks
      - winners
      - secret
      - reason
    GameAbandonedEvent:
      description: The game ended with no person's card complete, and its secret is
        published.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: game_abandoned
        at:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        by:
          $ref: '#/components/schemas/By'
        data:
          $ref: '#/components/schemas/GameAbandoned'
      required:
      - seq
      - type
      - at
      - seat
      - by
      - data
    GameCreated:
      description: The game's settings, and the commitment to its secret.
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        ruleset:
          type: string
        loaded_dice:
          type: boolean
        visibility:
          $ref: '#/components/schemas/Visibility'
        turn_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        creator_id:
          type: string
          format: uuid
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatPlan'
        rematch_of:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        commitment:
          type: string
        dice_scheme:
          type: integer
      required:
      - game_id
      - ruleset
      - loaded_dice
      - visibility
      - turn_seconds
      - creator_id
      - seats
      - rematch_of
      - commitment
      - dice_scheme
    GameCreatedEvent:
      description: The game's settings, and the commitment to its secret.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: game_created
        at:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        by:
          $ref: '#/components/schemas/By'
        data:
          $ref: '#/components/schemas/GameCreated'
      required:
      - seq
      - type
      - at
      - seat
      - by
      - data
    GameFinished:
      description: The game ended with a person's card complete, and its secret is
        published.
      type: object
      properties:
        ranks:
          type: array
          items:
            type: integer
        winners:
          type: array
          items:
            type: integer
        secret:
          type: string
      required:
      - ranks
      - winners
      - secret
    GameFinishedEvent:
      description: The game ended with a person's card complete, and its secret is
        published.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: game_finished
        at:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        by:
          $ref: '#/components/schemas/By'
        data:
          $ref: '#/components/schemas/GameFinished'
      required:
      - seq
      - type
      - at
      - seat
      - by
      - data
    GamePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Game'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    GameStarted:
      description: Play began. Dropped seats are numbered as before the rest closed
        up; rated ones, after.
      type: object
      properties:
        dropped_seats:
          type: array
          items:
            type: integer
        rated_seats:
          type: array
          items:
            type: integer
      required:
      - dropped_seats
      - rated_seats
    GameStartedEvent:
      description: Play began. Dropped seats are numbered as before the rest closed
        up; rated ones, after.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: game_started
        at:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        by:
          $ref: '#/components/schemas/By'
        data:
          $ref: '#/components/schemas/GameStarted'
      required:
      - seq
      - type
      - at
      - seat
      - by
      - data
    Grade:
      description: 'Known values: best, blunder, good, inaccuracy, mistake.'
      type: string
      examples:
      - best
      - blunder
      - good
      - inaccuracy
      - mistake
    JoinRequest:
      type: object
      description: |-
        Refuses a field that it does not know, and takes a null for an absent optional field.

        Validation must depend on the data alone: one instance of each class serves every request,
        since building a serializer's fields costs more than a move does.
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: Refuse the command unless the game is at this version.
        initials:
          type:
          - string
          - 'null'
          minLength: 1
          description: 1 or 2 characters.
          maxLength: 32
      additionalProperties: false
    KeepRequest:
      type: object
      description: |-
        Refuses a field that it does not know, and takes a null for an absent optional field.

        Validation must depend on the data alone: one instance of each class serves every request,
        since building a serializer's fields costs more than a move does.
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: Refuse the command unless the game is at this version.
        keep:
          type: array
          items:
            type: integer
            maximum: 4
            minimum: 0
          description: The positions to keep, in place of those kept now.
          maxItems: 5
      required:
      - keep
      additionalProperties: false
    MyData:
      description: '`games` are newest first. Stats and ratings are all derived from
        them.'
      type: object
      properties:
        account:
          $ref: '#/components/schemas/Account'
        devices:
          type: array
          items:
            $ref: '#/components/schemas/Device'
        games:
          type: array
          items:
            $ref: '#/components/schemas/Record'
      required:
      - account
      - devices
      - games
    NewGameRequest:
      type: object
      description: |-
        Refuses a field that it does not know, and takes a null for an absent optional field.

        Validation must depend on the data alone: one instance of each class serves every request,
        since building a serializer's fields costs more than a move does.
      properties:
        ruleset:
          enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          type: string
          x-spec-enum-id: c552369de18bbb7d
        seats:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/NewSeatRequest'
          description: In playing order, with exactly one `me`. By default just that
            one.
          maxItems: 6
          minItems: 1
        loaded_dice:
          type:
          - boolean
          - 'null'
          default: false
        visibility:
          enum:
          - public
          - private
          - null
          type:
          - string
          - 'null'
          x-spec-enum-id: ef800aefb82f7a49
          default: public
        turn_seconds:
          type:
          - integer
          - 'null'
          maximum: 1209600
          minimum: 10
          description: By default three days with an open seat, and otherwise no clock.
      required:
      - ruleset
      additionalProperties: false
    NewSeatRequest:
      type: object
      description: |-
        Refuses a field that it does not know, and takes a null for an absent optional field.

        Validation must depend on the data alone: one instance of each class serves every request,
        since building a serializer's fields costs more than a move does.
      properties:
        kind:
          enum:
          - me
          - local
          - open
          - bot
          type: string
          x-spec-enum-id: 9c596aafb2e1afff
        initials:
          type:
          - string
          - 'null'
          minLength: 1
          description: 1 or 2 characters.
          maxLength: 32
        level:
          enum:
          - easy
          - medium
          - perfect
          - null
          type:
          - string
          - 'null'
          x-spec-enum-id: 902e68d92e8127fb
          description: For a bot; `medium` by default.
      required:
      - kind
      additionalProperties: false
    Option:
      description: A box that may be filled, its points, and what filling it adds
        to each bonus.
      type: object
      properties:
        category:
          type: string
        points:
          type: integer
        upper_bonus:
          type: integer
        five_of_a_kind_bonus:
          type: integer
      required:
      - category
      - points
      - upper_bonus
      - five_of_a_kind_bonus
    Options:
      type: object
      properties:
        options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
      required:
      - options
    OtherEvent:
      description: A type added in a later release. Its frame still holds the whole
        game.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          not:
            enum:
            - game_created
            - player_joined
            - player_left
            - game_started
            - dice_rolled
            - dice_kept
            - category_scored
            - turn_timed_out
            - player_resigned
            - game_finished
            - game_abandoned
        at:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        by:
          $ref: '#/components/schemas/By'
        data:
          type: object
          additionalProperties: true
      required:
      - seq
      - type
      - at
      - seat
      - by
      - data
    PasswordChangeRequest:
      type: object
      description: |-
        Refuses a field that it does not know, and takes a null for an absent optional field.

        Validation must depend on the data alone: one instance of each class serves every request,
        since building a serializer's fields costs more than a move does.
      properties:
        current_password:
          type: string
          minLength: 1
          maxLength: 1024
        new_password:
          type: string
          minLength: 1
          description: At least 8 characters, and not a common password.
          maxLength: 1024
      required:
      - current_password
      - new_password
      additionalProperties: false
    PasswordResetConfirmationRequest:
      type: object
      description: |-
        Refuses a field that it does not know, and takes a null for an absent optional field.

        Validation must depend on the data alone: one instance of each class serves every request,
        since building a serializer's fields costs more than a move does.
      properties:
        token:
          type: string
          minLength: 1
          maxLength: 200
        new_password:
          type: string
          minLength: 1
          description: At least 8 characters, and not a common password.
          maxLength: 1024
      required:
      - new_password
      - token
      additionalProperties: false
    PasswordResetRequest:
      type: object
      description: |-
        Refuses a field that it does not know, and takes a null for an absent optional field.

        Validation must depend on the data alone: one instance of each class serves every request,
        since building a serializer's fields costs more than a move does.
      properties:
        email:
          type: string
          format: email
          minLength: 1
          maxLength: 254
      required:
      - email
      additionalProperties: false
    Player:
      description: An account as others see it. `username` is null once it is deleted.
      type: object
      properties:
        id:
          type: string
          format: uuid
        username:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - username
    PlayerJoined:
      description: An account took an open seat.
      type: object
      properties:
        account_id:
          type: string
          format: uuid
        initials:
          type: string
      required:
      - account_id
      - initials
    PlayerJoinedEvent:
      description: An account took an open seat.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: player_joined
        at:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        by:
          $ref: '#/components/schemas/By'
        data:
          $ref: '#/components/schemas/PlayerJoined'
      required:
      - seq
      - type
      - at
      - seat
      - by
      - data
    PlayerLeft:
      description: An account gave up its seat before the start.
      type: object
      properties:
        account_id:
          type: string
          format: uuid
      required:
      - account_id
    PlayerLeftEvent:
      description: An account gave up its seat before the start.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: player_left
        at:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        by:
          $ref: '#/components/schemas/By'
        data:
          $ref: '#/components/schemas/PlayerLeft'
      required:
      - seq
      - type
      - at
      - seat
      - by
      - data
    PlayerResigned:
      description: The seat is skipped from now on.
      type: object
      properties:
        reason:
          $ref: '#/components/schemas/ResignReason'
      required:
      - reason
    PlayerResignedEvent:
      description: The seat is skipped from now on.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: player_resigned
        at:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        by:
          $ref: '#/components/schemas/By'
        data:
          $ref: '#/components/schemas/PlayerResigned'
      required:
      - seq
      - type
      - at
      - seat
      - by
      - data
    PositionRequest:
      type: object
      description: |-
        Refuses a field that it does not know, and takes a null for an absent optional field.

        Validation must depend on the data alone: one instance of each class serves every request,
        since building a serializer's fields costs more than a move does.
      properties:
        dice:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
          maxItems: 5
          minItems: 5
        boxes:
          type:
          - object
          - 'null'
          additionalProperties:
            type: integer
            maximum: 2147483647
            minimum: 0
          description: The points in each filled category.
        had_five_of_a_kind:
          type:
          - boolean
          - 'null'
          default: false
          description: Matters to `lucky_dice` only.
      required:
      - dice
      additionalProperties: false
    Problem:
      type: object
      description: An RFC 9457 problem. Act on `code`, and show `detail`.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
        detail:
          type: string
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
          description: With `invalid`.
        version:
          type: integer
          description: 'With `stale_version`: the game''s own.'
      required:
      - type
      - title
      - status
      - code
      - detail
    Record:
      description: 'A whole game: the file that `rollbook verify` reads.'
      type: object
      properties:
        game:
          $ref: '#/components/schemas/Game'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
      required:
      - game
      - events
    Replay:
      description: '`game` is the game as it stands now.'
      type: object
      properties:
        game:
          $ref: '#/components/schemas/Game'
        frames:
          type: array
          items:
            $ref: '#/components/schemas/Frame'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - game
      - frames
      - next
    ResignReason:
      description: 'Known values: account_deleted, idle, resigned, timeouts.'
      type: string
      examples:
      - account_deleted
      - idle
      - resigned
      - timeouts
    ResignRequest:
      type: object
      description: |-
        Refuses a field that it does not know, and takes a null for an absent optional field.

        Validation must depend on the data alone: one instance of each class serves every request,
        since building a serializer's fields costs more than a move does.
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: Refuse the command unless the game is at this version.
        seat:
          type:
          - integer
          - 'null'
          maximum: 6
          minimum: 1
          description: By default, all of yours.
      additionalProperties: false
    Review:
      type: object
      properties:
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatReview'
      required:
      - seats
    RollMove:
      type: object
      properties:
        action:
          enum:
          - roll
        keep:
          type: array
          items:
            type: integer
        loaded_face:
          anyOf:
          - type: integer
          - type: 'null'
        expected_remaining:
          type: number
      required:
      - action
      - keep
      - loaded_face
      - expected_remaining
    RollRequest:
      type: object
      description: |-
        Refuses a field that it does not know, and takes a null for an absent optional field.

        Validation must depend on the data alone: one instance of each class serves every request,
        since building a serializer's fields costs more than a move does.
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: Refuse the command unless the game is at this version.
        keep:
          type:
          - array
          - 'null'
          items:
            type: integer
            maximum: 4
            minimum: 0
          description: Keep these first. Absent, the kept set stays.
          maxItems: 5
        loaded_face:
          type:
          - integer
          - 'null'
          maximum: 6
          minimum: 1
          description: In a game with loaded dice.
        entropy:
          description: Randomness of your own, mixed into the dice.
          oneOf:
          - type:
            - string
            - 'null'
            pattern: ^[A-Za-z0-9_-]{0,64}$
          - type: string
            maxLength: 0
      additionalProperties: false
    RollReview:
      description: '`luck` is how far the dice moved the expected final score, to
        `expected_total`.'
      type: object
      properties:
        seq:
          type: integer
        round:
          type: integer
        roll:
          type: integer
        dice:
          type: array
          items:
            type: integer
        luck:
          type: number
        expected_total:
          type: number
      required:
      - seq
      - round
      - roll
      - dice
      - luck
      - expected_total
    Ruleset:
      description: '`categories` are in card order. `joker` describes the joker rule,
        if there is one.'
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        description:
          type: string
        rounds:
          type: integer
        rolls_per_turn:
          type: integer
        max_seats:
          type: integer
        allows_loaded_dice:
          type: boolean
        faces:
          type: array
          items:
            $ref: '#/components/schemas/Face'
        upper_bonus:
          type: array
          items:
            $ref: '#/components/schemas/UpperBonusTier'
        five_of_a_kind_bonus:
          anyOf:
          - $ref: '#/components/schemas/FiveOfAKindBonus'
          - type: 'null'
        joker:
          anyOf:
          - type: string
          - type: 'null'
        categories:
          type: array
          items:
            $ref: '#/components/schemas/Category'
      required:
      - id
      - name
      - description
      - rounds
      - rolls_per_turn
      - max_seats
      - allows_loaded_dice
      - faces
      - upper_bonus
      - five_of_a_kind_bonus
      - joker
      - categories
    RulesetPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Ruleset'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    ScoreMove:
      type: object
      properties:
        action:
          enum:
          - score
        category:
          type: string
        expected_remaining:
          type: number
      required:
      - action
      - category
      - expected_remaining
    ScoreRequest:
      type: object
      description: |-
        Refuses a field that it does not know, and takes a null for an absent optional field.

        Validation must depend on the data alone: one instance of each class serves every request,
        since building a serializer's fields costs more than a move does.
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: Refuse the command unless the game is at this version.
        category:
          type: string
          minLength: 1
          description: One of `turn.options`.
          maxLength: 64
      required:
      - category
      additionalProperties: false
    Scorecard:
      description: '`boxes` holds the filled categories. `bonus` is the sum of the
        two bonuses.'
      type: object
      properties:
        boxes:
          type: object
          additionalProperties:
            type: integer
        upper_subtotal:
          type: integer
        upper_bonus:
          type: integer
        five_of_a_kind_bonus:
          type: integer
        bonus:
          type: integer
        total:
          type: integer
        had_five_of_a_kind:
          type: boolean
      required:
      - boxes
      - upper_subtotal
      - upper_bonus
      - five_of_a_kind_bonus
      - bonus
      - total
      - had_five_of_a_kind
    Seat:
      description: An open seat with an `account` is held for it. `rank` is set at
        the end.
      type: object
      properties:
        seat:
          type: integer
        kind:
          $ref: '#/components/schemas/SeatKind'
        initials:
          type: string
        account:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        level:
          anyOf:
          - $ref: '#/components/schemas/BotLevel'
          - type: 'null'
        played_by:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        resigned:
          type: boolean
        rank:
          anyOf:
          - type: integer
          - type: 'null'
        scorecard:
          $ref: '#/components/schemas/Scorecard'
      required:
      - seat
      - kind
      - initials
      - account
      - level
      - played_by
      - resigned
      - rank
      - scorecard
    SeatKind:
      description: 'Known values: account, bot, local, open.'
      type: string
      examples:
      - account
      - bot
      - local
      - open
    SeatPlan:
      description: A seat as it is at creation.
      type: object
      properties:
        kind:
          $ref: '#/components/schemas/SeatKind'
        initials:
          type: string
        account_id:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        host_id:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        level:
          anyOf:
          - $ref: '#/components/schemas/BotLevel'
          - type: 'null'
      required:
      - kind
      - initials
      - account_id
      - host_id
      - level
    SeatReview:
      description: '`expected_start + luck - points_lost - points_lost_to_clock` is
        `expected_total`. On a complete card that is `total`. On another it includes
        what perfect play would have added.'
      type: object
      properties:
        seat:
          type: integer
        complete:
          type: boolean
        total:
          type: integer
        expected_start:
          type: number
        luck:
          type: number
        points_lost:
          type: number
        points_lost_to_clock:
          type: number
        expected_total:
          type: number
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/DecisionReview'
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/RollReview'
      required:
      - seat
      - complete
      - total
      - expected_start
      - luck
      - points_lost
      - points_lost_to_clock
      - expected_total
      - decisions
      - rolls
    Section:
      description: 'Known values: lower, upper.'
      type: string
      examples:
      - lower
      - upper
    Session:
      description: The token is shown this once.
      type: object
      properties:
        account:
          $ref: '#/components/schemas/Account'
        token:
          type: string
      required:
      - account
      - token
    SignInRequest:
      type: object
      description: |-
        Refuses a field that it does not know, and takes a null for an absent optional field.

        Validation must depend on the data alone: one instance of each class serves every request,
        since building a serializer's fields costs more than a move does.
      properties:
        username:
          type: string
          minLength: 1
          description: The username, the email or the account's id.
          maxLength: 254
        password:
          type: string
          minLength: 1
          maxLength: 1024
      required:
      - password
      - username
      additionalProperties: false
    SignUpRequest:
      type: object
      description: |-
        Refuses a field that it does not know, and takes a null for an absent optional field.

        Validation must depend on the data alone: one instance of each class serves every request,
        since building a serializer's fields costs more than a move does.
      properties:
        username:
          type: string
          minLength: 1
          description: 3 to 30 letters, digits, `_` or `-`.
          maxLength: 120
        password:
          type: string
          minLength: 1
          description: At least 8 characters, and not a common password.
          maxLength: 1024
        email:
          oneOf:
          - type:
            - string
            - 'null'
            format: email
            maxLength: 254
          - type: string
            maxLength: 0
      required:
      - password
      - username
      additionalProperties: false
    Status:
      description: 'Known values: abandoned, active, finished, waiting.'
      type: string
      examples:
      - abandoned
      - active
      - finished
      - waiting
    Turn:
      description: '`kept` are positions in `dice`, from 0. `actions` is what the
        seat on turn may do. `waiting_for` is `solver` while a perfect bot waits for
        its table, and otherwise null.'
      type: object
      properties:
        seat:
          type: integer
        round:
          type: integer
        rolls_left:
          type: integer
        dice:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        kept:
          type: array
          items:
            type: integer
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Action'
        deadline:
          anyOf:
          - type: string
          - type: 'null'
        waiting_for:
          anyOf:
          - type: string
          - type: 'null'
        options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
      required:
      - seat
      - round
      - rolls_left
      - dice
      - kept
      - actions
      - deadline
      - waiting_for
      - options
    TurnTimedOut:
      description: The clock ran out. The events that follow, by the system, play
        the turn out.
      type: object
      properties:
        round:
          type: integer
      required:
      - round
    TurnTimedOutEvent:
      description: The clock ran out. The events that follow, by the system, play
        the turn out.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: turn_timed_out
        at:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        by:
          $ref: '#/components/schemas/By'
        data:
          $ref: '#/components/schemas/TurnTimedOut'
      required:
      - seq
      - type
      - at
      - seat
      - by
      - data
    UpperBonusTier:
      description: An upper subtotal of `threshold` or more earns `points`. Tiers
        replace each other.
      type: object
      properties:
        threshold:
          type: integer
        points:
          type: integer
      required:
      - threshold
      - points
    VersionedRequest:
      type: object
      description: |-
        Refuses a field that it does not know, and takes a null for an absent optional field.

        Validation must depend on the data alone: one instance of each class serves every request,
        since building a serializer's fields costs more than a move does.
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: Refuse the command unless the game is at this version.
      additionalProperties: false
    Visibility:
      description: 'Known values: private, public.'
      type: string
      examples:
      - private
      - public
  securitySchemes:
    bearerAuth:
      type: http
      scheme: bearer
