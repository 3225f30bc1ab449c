openapi: 3.1.0
info:
  title: Rollbook
  version: '1'
  description: |-
    Five-dice scorecard games, with replays, reviews, stats and leaderboards. Later releases may add fields and string values, so let unknown ones pass.

    To get a token, try `POST /api/v1/accounts/guest`, or sign in with `POST /api/v1/tokens`. Then paste the answer's `token` under **Authorize**.
paths:
  /api/v1/accounts:
    post:
      operationId: sign_up
      description: A taken name or email is refused as `invalid`, with `username_taken`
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
                      invitations: anyone
                      muted: []
                      email_verified: false
                      has_password: true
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      description: 'Store the token: it is the only way into a guest account. It does
        not expire.'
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
                      invitations: anyone
                      muted: []
                      email_verified: false
                      has_password: true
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/changes:
    get:
      operationId: list_changes
      description: Oldest first, with none missed or repeated. Changes are kept for
        90 days.
      summary: Read the change log
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          maxLength: 4096
        description: The last page's `next`, or its `last_id`, or a change's `id`.
          With `now` the page is empty, and its `last_id` is the end of the log. By
          default, the oldest change.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 200
        description: How many results a page holds.
      - in: query
        name: type
        schema:
          type: array
          items:
            type: string
            x-extensible-enum:
            - account.changed
            - account.created
            - account.deleted
            - contest.closed
            - game.ended
            - game.unvoided
            - game.voided
            - sheet.changed
            - sheet.deleted
            description: 'Known values: account.changed, account.created, account.deleted,
              contest.closed, game.ended, game.unvoided, game.voided, sheet.changed,
              sheet.deleted.'
          maxItems: 100
        description: Repeat it to mean any of several.
      tags:
      - changes
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangePage'
              examples:
                Example:
                  value:
                    results:
                    - id: 000000000007-5c1f09ab
                      type: account.deleted
                      at: '2026-03-01T18:30:00Z'
                      data:
                        account_id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                    next: null
                    last_id: 000000000007-5c1f09ab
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`cursor_expired`'
          x-codes:
          - cursor_expired
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/contests:
    get:
      operationId: list_contests
      description: List the public contests, and the private ones that you host or
        have entered.
      summary: List contests, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: entered
        schema:
          type: boolean
        description: Whether I have entered it.
      - in: query
        name: hosting
        schema:
          type: boolean
        description: Whether I am its host.
      - in: query
        name: kind
        schema:
          enum:
          - daily
          - hosted
          type: string
          minLength: 1
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
        description: Repeat it to mean any of several.
      - in: query
        name: status
        schema:
          enum:
          - upcoming
          - open
          - closed
          type: string
          minLength: 1
        description: Repeat it to mean any of several.
      tags:
      - contests
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContestPage'
              examples:
                Example:
                  value:
                    results:
                    - id: c2a85e17-60fd-4b39-a7c4-19e3f8d05b62
                      kind: hosted
                      date: null
                      name: League night
                      ruleset: hizee
                      loaded_dice: false
                      games: 1
                      guests: false
                      status: open
                      starts_at: '2026-03-01T18:30:00Z'
                      ends_at: '2026-03-01T21:30:00Z'
                      host:
                        id: 7d1c3f0e-9b64-4c52-8a1f-2e6d4b9c0a35
                        username: ada
                      visibility: private
                      share_code: 5be07a91c3d2f648
                      entrants: 12
                      commitments:
                      - 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                      secrets: null
                      par: null
                      me:
                        game_ids:
                        - 3f6b1c9e-52d7-8a41-9c3e-7b0d5e2a8f14
                        playing: null
                        games: 1
                        total: 312
                        rank: 1
                      daily_streak: null
                      cancelled: false
                      removed: false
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      operationId: host_contest
      summary: Host a contest
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Send a new one with each command, and the same one with each
          retry of it.
      tags:
      - contests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewContestRequest'
            examples:
              Example:
                value:
                  name: League night
                  ruleset: hizee
                  ends_at: '2026-03-01T21:30:00Z'
        required: true
      security:
      - bearerAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
              examples:
                Example:
                  value:
                    id: c2a85e17-60fd-4b39-a7c4-19e3f8d05b62
                    kind: hosted
                    date: null
                    name: League night
                    ruleset: hizee
                    loaded_dice: false
                    games: 1
                    guests: false
                    status: open
                    starts_at: '2026-03-01T18:30:00Z'
                    ends_at: '2026-03-01T21:30:00Z'
                    host:
                      id: 7d1c3f0e-9b64-4c52-8a1f-2e6d4b9c0a35
                      username: ada
                    visibility: private
                    share_code: 5be07a91c3d2f648
                    entrants: 12
                    commitments:
                    - 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                    secrets: null
                    par: null
                    me:
                      game_ids:
                      - 3f6b1c9e-52d7-8a41-9c3e-7b0d5e2a8f14
                      playing: null
                      games: 1
                      total: 312
                      rank: 1
                    daily_streak: null
                    cancelled: false
                    removed: false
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
          description: '`missing_scope`, `full_account_needed`'
          x-codes:
          - missing_scope
          - full_account_needed
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`ruleset_retired`'
          x-codes:
          - ruleset_retired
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
          description: '`too_many_requests`, `rate_limited`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/contests/{id}:
    get:
      operationId: get_contest
      summary: Get a contest
      parameters:
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private contest's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - contests
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
              examples:
                Example:
                  value:
                    id: c2a85e17-60fd-4b39-a7c4-19e3f8d05b62
                    kind: hosted
                    date: null
                    name: League night
                    ruleset: hizee
                    loaded_dice: false
                    games: 1
                    guests: false
                    status: open
                    starts_at: '2026-03-01T18:30:00Z'
                    ends_at: '2026-03-01T21:30:00Z'
                    host:
                      id: 7d1c3f0e-9b64-4c52-8a1f-2e6d4b9c0a35
                      username: ada
                    visibility: private
                    share_code: 5be07a91c3d2f648
                    entrants: 12
                    commitments:
                    - 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                    secrets: null
                    par: null
                    me:
                      game_ids:
                      - 3f6b1c9e-52d7-8a41-9c3e-7b0d5e2a8f14
                      playing: null
                      games: 1
                      total: 312
                      rank: 1
                    daily_streak: null
                    cancelled: false
                    removed: false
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      operationId: update_contest
      description: The name can change at any time, and the times until anyone has
        played.
      summary: Change my contest's name or times
      parameters:
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private contest's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - contests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ContestChangeRequest'
            examples:
              Example:
                value:
                  name: League final
                  ends_at: '2026-03-01T22:00:00Z'
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
              examples:
                Example:
                  value:
                    id: c2a85e17-60fd-4b39-a7c4-19e3f8d05b62
                    kind: hosted
                    date: null
                    name: League night
                    ruleset: hizee
                    loaded_dice: false
                    games: 1
                    guests: false
                    status: open
                    starts_at: '2026-03-01T18:30:00Z'
                    ends_at: '2026-03-01T21:30:00Z'
                    host:
                      id: 7d1c3f0e-9b64-4c52-8a1f-2e6d4b9c0a35
                      username: ada
                    visibility: private
                    share_code: 5be07a91c3d2f648
                    entrants: 12
                    commitments:
                    - 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                    secrets: null
                    par: null
                    me:
                      game_ids:
                      - 3f6b1c9e-52d7-8a41-9c3e-7b0d5e2a8f14
                      playing: null
                      games: 1
                      total: 312
                      rank: 1
                    daily_streak: null
                    cancelled: false
                    removed: false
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
          description: '`missing_scope`, `not_host`'
          x-codes:
          - missing_scope
          - not_host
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
          description: '`contest_under_way`, `contest_not_open`'
          x-codes:
          - contest_under_way
          - contest_not_open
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/contests/{id}/close:
    post:
      operationId: close_contest
      description: Games in progress end with the points that they have. Before the
        start, this cancels the contest. A host who has played can close it only once
        every entrant has finished. A large contest takes a few seconds to become
        `closed`.
      summary: End or cancel my contest now
      parameters:
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private contest's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - contests
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
              examples:
                Example:
                  value:
                    id: c2a85e17-60fd-4b39-a7c4-19e3f8d05b62
                    kind: hosted
                    date: null
                    name: League night
                    ruleset: hizee
                    loaded_dice: false
                    games: 1
                    guests: false
                    status: open
                    starts_at: '2026-03-01T18:30:00Z'
                    ends_at: '2026-03-01T21:30:00Z'
                    host:
                      id: 7d1c3f0e-9b64-4c52-8a1f-2e6d4b9c0a35
                      username: ada
                    visibility: private
                    share_code: 5be07a91c3d2f648
                    entrants: 12
                    commitments:
                    - 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                    secrets: null
                    par: null
                    me:
                      game_ids:
                      - 3f6b1c9e-52d7-8a41-9c3e-7b0d5e2a8f14
                      playing: null
                      games: 1
                      total: 312
                      rank: 1
                    daily_streak: null
                    cancelled: false
                    removed: false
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
          description: '`missing_scope`, `not_host`'
          x-codes:
          - missing_scope
          - not_host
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
          description: '`host_has_played`, `contest_not_open`'
          x-codes:
          - host_has_played
          - contest_not_open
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/contests/{id}/enter:
    post:
      operationId: enter_contest
      description: Enter ahead of time, to get a notice when the contest starts. Entering
        again changes nothing. This step is optional, because `play` also enters you.
      summary: Enter a contest
      parameters:
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private contest's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - contests
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
              examples:
                Example:
                  value:
                    id: c2a85e17-60fd-4b39-a7c4-19e3f8d05b62
                    kind: hosted
                    date: null
                    name: League night
                    ruleset: hizee
                    loaded_dice: false
                    games: 1
                    guests: false
                    status: open
                    starts_at: '2026-03-01T18:30:00Z'
                    ends_at: '2026-03-01T21:30:00Z'
                    host:
                      id: 7d1c3f0e-9b64-4c52-8a1f-2e6d4b9c0a35
                      username: ada
                    visibility: private
                    share_code: 5be07a91c3d2f648
                    entrants: 12
                    commitments:
                    - 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                    secrets: null
                    par: null
                    me:
                      game_ids:
                      - 3f6b1c9e-52d7-8a41-9c3e-7b0d5e2a8f14
                      playing: null
                      games: 1
                      total: 312
                      rank: 1
                    daily_streak: null
                    cancelled: false
                    removed: false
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
          description: '`missing_scope`, `full_account_needed`, `not_available`'
          x-codes:
          - missing_scope
          - full_account_needed
          - not_available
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
          description: '`contest_not_open`'
          x-codes:
          - contest_not_open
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/contests/{id}/entrants:
    get:
      operationId: list_entrants
      description: Banned and unranked players are left out, as they are from the
        standings.
      summary: List a contest's entrants, newest first
      parameters:
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private contest's share code.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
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
        description: How many results a page holds.
      tags:
      - contests
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContestEntrantPage'
              examples:
                Example:
                  value:
                    results:
                    - player:
                        id: 7d1c3f0e-9b64-4c52-8a1f-2e6d4b9c0a35
                        username: ada
                      entered_at: '2026-03-01T18:30:00Z'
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/contests/{id}/entrants/{player}:
    delete:
      operationId: remove_entrant
      description: '`player` is `me`, a username or an id. You can withdraw until
        you have played, and may enter again. A player whom the host removes cannot:
        their game ends, and they leave the standings. A host who has played cannot
        remove anyone who has.'
      summary: Remove an entrant from my contest, or withdraw my own entry
      parameters:
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private contest's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: player
        schema:
          type: string
        required: true
      tags:
      - contests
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
        '403':
          description: '`missing_scope`, `not_host`'
          x-codes:
          - missing_scope
          - not_host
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
          description: '`host_has_played`, `already_played`, `contest_not_open`'
          x-codes:
          - host_has_played
          - already_played
          - contest_not_open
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/contests/{id}/par:
    get:
      operationId: get_par
      summary: Get the perfect bot's cards on a closed contest's dice
      parameters:
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private contest's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - contests
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Par'
              examples:
                Example:
                  value:
                    cards:
                    - total: 45
                      rounds:
                      - round: 1
                        category: large_straight
                        dice:
                        - 2
                        - 3
                        - 4
                        - 5
                        - 6
                        points: 45
                        total: 45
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`contest_not_closed`'
          x-codes:
          - contest_not_closed
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `solver_not_ready`'
          x-codes:
          - database_unavailable
          - server_busy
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
  /api/v1/contests/{id}/play:
    post:
      operationId: play_contest
      description: Start your next game. You have one try at each. If you have a game
        in progress, it is returned instead, with status 200.
      summary: Play my next game in a contest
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
        description: A private contest's share code.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - contests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayContestRequest'
            examples:
              Example:
                value:
                  initials: AL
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
                    source: null
                    rated: false
                    friendly: false
                    voided: false
                    scripted: false
                    turn_seconds: null
                    while_present: false
                    created_at: '2026-03-01T18:30:00Z'
                    updated_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    end_reason: null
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
                      declined: false
                      resigned: false
                      resign_reason: null
                      counted: false
                      can_claim: false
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
          description: '`missing_scope`, `full_account_needed`, `not_available`'
          x-codes:
          - missing_scope
          - full_account_needed
          - not_available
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
          description: '`contest_not_open`, `contest_complete`'
          x-codes:
          - contest_not_open
          - contest_complete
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
                    version: 2
                    creator:
                      id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      username: ada
                    source: null
                    rated: false
                    friendly: false
                    voided: false
                    scripted: false
                    turn_seconds: null
                    while_present: false
                    created_at: '2026-03-01T18:30:00Z'
                    updated_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    end_reason: null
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
                      declined: false
                      resigned: false
                      resign_reason: null
                      counted: false
                      can_claim: false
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
          description: The game under way.
  /api/v1/contests/{id}/standings:
    get:
      operationId: list_standings
      description: Entrants are ranked by the sum of their ended games' totals. The
        page is empty if `around` names a player who has no ended game.
      summary: Get a page of a contest's standings
      parameters:
      - in: query
        name: among
        schema:
          enum:
          - friends
          type: string
          minLength: 1
        description: Rank only me and my friends, among ourselves.
      - in: query
        name: around
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id: the page with that player in its
          middle.'
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: A private contest's share code.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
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
        description: How many results a page holds.
      tags:
      - contests
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContestStandingPage'
              examples:
                Example:
                  value:
                    results:
                    - rank: 1
                      player:
                        id: 7d1c3f0e-9b64-4c52-8a1f-2e6d4b9c0a35
                        username: ada
                      total: 312
                      games: 1
                      game_ids:
                      - 3f6b1c9e-52d7-8a41-9c3e-7b0d5e2a8f14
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/daily/{ruleset}:
    get:
      operationId: get_daily
      description: A daily runs from midnight to midnight UTC. Tomorrow's is available,
        as `upcoming`.
      summary: Get a daily challenge
      parameters:
      - in: query
        name: date
        schema:
          type: string
          format: date
        description: By default today, in UTC.
      - in: path
        name: ruleset
        schema:
          type: string
        required: true
        description: One of `lucky_dice`, `hizee`, `classic`, `yatzy`, or the id of
          house rules.
        example: lucky_dice
      tags:
      - daily
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
              examples:
                Example:
                  value:
                    id: c2a85e17-60fd-4b39-a7c4-19e3f8d05b62
                    kind: hosted
                    date: null
                    name: League night
                    ruleset: hizee
                    loaded_dice: false
                    games: 1
                    guests: false
                    status: open
                    starts_at: '2026-03-01T18:30:00Z'
                    ends_at: '2026-03-01T21:30:00Z'
                    host:
                      id: 7d1c3f0e-9b64-4c52-8a1f-2e6d4b9c0a35
                      username: ada
                    visibility: private
                    share_code: 5be07a91c3d2f648
                    entrants: 12
                    commitments:
                    - 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
                    secrets: null
                    par: null
                    me:
                      game_ids:
                      - 3f6b1c9e-52d7-8a41-9c3e-7b0d5e2a8f14
                      playing: null
                      games: 1
                      total: 312
                      rank: 1
                    daily_streak: null
                    cancelled: false
                    removed: false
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/email-changes/undo:
    post:
      operationId: undo_email_change
      description: Restore the account's previous email, using the token that was
        mailed to that address. The token works once, within seven days. Every device
        is signed out, the password stops working, and every identity is unlinked.
        The restored address is sent a password reset link.
      summary: Undo an email change
      tags:
      - email-changes
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EmailChangeUndoRequest'
            examples:
              Example:
                value:
                  token: the-token-from-the-mail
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/email-verifications/confirm:
    post:
      operationId: confirm_email_verification
      description: The token works once, within a day, and only while the account
        still has that address.
      summary: Verify an email with its mailed token
      tags:
      - email-verifications
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EmailVerificationRequest'
            examples:
              Example:
                value:
                  token: the-token-from-the-mail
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/exports/decisions.csv:
    get:
      operationId: export_decisions_csv
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download decisions as CSV
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              examples:
                Example:
                  value: "position,ruleset,loaded_dice,cursor\r\n7,\"hizee\",false,\"c000000000007-00000001\"\r\n"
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `solver_not_ready`'
          x-codes:
          - database_unavailable
          - server_busy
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
      x-scopes:
      - read
  /api/v1/exports/decisions.ndjson:
    get:
      operationId: export_decisions_ndjson
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download decisions as NDJSON
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/x-ndjson:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: |
                    {"position":7,"ruleset":"hizee","loaded_dice":false,"cursor":"c000000000007-00000001"}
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `solver_not_ready`'
          x-codes:
          - database_unavailable
          - server_busy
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
      x-scopes:
      - read
  /api/v1/exports/decisions.parquet:
    get:
      operationId: export_decisions_parquet
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download decisions as Parquet
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/vnd.apache.parquet:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: PAR1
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `solver_not_ready`'
          x-codes:
          - database_unavailable
          - server_busy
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
      x-scopes:
      - read
  /api/v1/exports/events.csv:
    get:
      operationId: export_events_csv
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download events as CSV
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              examples:
                Example:
                  value: "position,ruleset,loaded_dice,cursor\r\n7,\"hizee\",false,\"c000000000007-00000001\"\r\n"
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/events.ndjson:
    get:
      operationId: export_events_ndjson
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download events as NDJSON
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/x-ndjson:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: |
                    {"position":7,"ruleset":"hizee","loaded_dice":false,"cursor":"c000000000007-00000001"}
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/events.parquet:
    get:
      operationId: export_events_parquet
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download events as Parquet
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/vnd.apache.parquet:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: PAR1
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/games.csv:
    get:
      operationId: export_games_csv
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download games as CSV
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              examples:
                Example:
                  value: "position,ruleset,loaded_dice,cursor\r\n7,\"hizee\",false,\"c000000000007-00000001\"\r\n"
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/games.ndjson:
    get:
      operationId: export_games_ndjson
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download games as NDJSON
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/x-ndjson:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: |
                    {"position":7,"ruleset":"hizee","loaded_dice":false,"cursor":"c000000000007-00000001"}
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/games.parquet:
    get:
      operationId: export_games_parquet
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download games as Parquet
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/vnd.apache.parquet:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: PAR1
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/games_under_way.csv:
    get:
      operationId: export_games_under_way_csv
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download games_under_way as CSV
      parameters:
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              examples:
                Example:
                  value: "ruleset,status,round\r\n\"hizee\",\"active\",4\r\n"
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/games_under_way.ndjson:
    get:
      operationId: export_games_under_way_ndjson
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download games_under_way as NDJSON
      parameters:
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/x-ndjson:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: |
                    {"ruleset":"hizee","status":"active","round":4}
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/games_under_way.parquet:
    get:
      operationId: export_games_under_way_parquet
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download games_under_way as Parquet
      parameters:
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/vnd.apache.parquet:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: PAR1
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/players.csv:
    get:
      operationId: export_players_csv
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download players as CSV
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[pP][0-9a-fA-F]{32}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: private
        schema:
          type: boolean
        description: It makes no difference to this file.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              examples:
                Example:
                  value: "username,cursor\r\n\"ada\",\"p00000000000000000000000000000007\"\r\n"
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/players.ndjson:
    get:
      operationId: export_players_ndjson
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download players as NDJSON
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[pP][0-9a-fA-F]{32}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: private
        schema:
          type: boolean
        description: It makes no difference to this file.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/x-ndjson:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: |
                    {"username":"ada","cursor":"p00000000000000000000000000000007"}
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/players.parquet:
    get:
      operationId: export_players_parquet
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download players as Parquet
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[pP][0-9a-fA-F]{32}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: private
        schema:
          type: boolean
        description: It makes no difference to this file.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/vnd.apache.parquet:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: PAR1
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/ratings.csv:
    get:
      operationId: export_ratings_csv
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download ratings as CSV
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              examples:
                Example:
                  value: "position,ruleset,loaded_dice,cursor\r\n7,\"hizee\",false,\"c000000000007-00000001\"\r\n"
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/ratings.ndjson:
    get:
      operationId: export_ratings_ndjson
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download ratings as NDJSON
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/x-ndjson:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: |
                    {"position":7,"ruleset":"hizee","loaded_dice":false,"cursor":"c000000000007-00000001"}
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/ratings.parquet:
    get:
      operationId: export_ratings_parquet
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download ratings as Parquet
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/vnd.apache.parquet:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: PAR1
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/reviews.csv:
    get:
      operationId: export_reviews_csv
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download reviews as CSV
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              examples:
                Example:
                  value: "position,ruleset,loaded_dice,cursor\r\n7,\"hizee\",false,\"c000000000007-00000001\"\r\n"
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `solver_not_ready`'
          x-codes:
          - database_unavailable
          - server_busy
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
      x-scopes:
      - read
  /api/v1/exports/reviews.ndjson:
    get:
      operationId: export_reviews_ndjson
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download reviews as NDJSON
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/x-ndjson:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: |
                    {"position":7,"ruleset":"hizee","loaded_dice":false,"cursor":"c000000000007-00000001"}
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `solver_not_ready`'
          x-codes:
          - database_unavailable
          - server_busy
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
      x-scopes:
      - read
  /api/v1/exports/reviews.parquet:
    get:
      operationId: export_reviews_parquet
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download reviews as Parquet
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/vnd.apache.parquet:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: PAR1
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `solver_not_ready`'
          x-codes:
          - database_unavailable
          - server_busy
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
      x-scopes:
      - read
  /api/v1/exports/rolls.csv:
    get:
      operationId: export_rolls_csv
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download rolls as CSV
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              examples:
                Example:
                  value: "position,ruleset,loaded_dice,cursor\r\n7,\"hizee\",false,\"c000000000007-00000001\"\r\n"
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/rolls.ndjson:
    get:
      operationId: export_rolls_ndjson
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download rolls as NDJSON
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/x-ndjson:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: |
                    {"position":7,"ruleset":"hizee","loaded_dice":false,"cursor":"c000000000007-00000001"}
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/rolls.parquet:
    get:
      operationId: export_rolls_parquet
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download rolls as Parquet
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/vnd.apache.parquet:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: PAR1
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/rulesets.csv:
    get:
      operationId: export_rulesets_csv
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download rulesets as CSV
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[rR]-[A-Za-z0-9_]{1,40}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add the rulesets of private games.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              examples:
                Example:
                  value: "ruleset,cursor\r\n\"classic\",\"r-classic\"\r\n"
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/rulesets.ndjson:
    get:
      operationId: export_rulesets_ndjson
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download rulesets as NDJSON
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[rR]-[A-Za-z0-9_]{1,40}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add the rulesets of private games.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/x-ndjson:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: |
                    {"ruleset":"classic","cursor":"r-classic"}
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/rulesets.parquet:
    get:
      operationId: export_rulesets_parquet
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download rulesets as Parquet
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[rR]-[A-Za-z0-9_]{1,40}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add the rulesets of private games.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/vnd.apache.parquet:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: PAR1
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/scorecards.csv:
    get:
      operationId: export_scorecards_csv
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download scorecards as CSV
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              examples:
                Example:
                  value: "position,ruleset,loaded_dice,cursor\r\n7,\"hizee\",false,\"c000000000007-00000001\"\r\n"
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/scorecards.ndjson:
    get:
      operationId: export_scorecards_ndjson
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download scorecards as NDJSON
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/x-ndjson:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: |
                    {"position":7,"ruleset":"hizee","loaded_dice":false,"cursor":"c000000000007-00000001"}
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/scorecards.parquet:
    get:
      operationId: export_scorecards_parquet
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download scorecards as Parquet
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/vnd.apache.parquet:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: PAR1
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/turns.csv:
    get:
      operationId: export_turns_csv
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download turns as CSV
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              examples:
                Example:
                  value: "position,ruleset,loaded_dice,cursor\r\n7,\"hizee\",false,\"c000000000007-00000001\"\r\n"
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/turns.ndjson:
    get:
      operationId: export_turns_ndjson
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download turns as NDJSON
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/x-ndjson:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: |
                    {"position":7,"ruleset":"hizee","loaded_dice":false,"cursor":"c000000000007-00000001"}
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/exports/turns.parquet:
    get:
      operationId: export_turns_parquet
      description: Rows are streamed in `cursor` order, or oldest first in a file
        that has no cursor. CSV and NDJSON are gzipped if `Accept-Encoding` allows
        it. docs/analytics.md describes every column.
      summary: Download turns as Parquet
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[cC][0-9]{12}-[0-9]{8}$
        description: 'A row''s `cursor`: the export goes on from the next row.'
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        description: Only these games. Repeat it for each.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - exports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/vnd.apache.parquet:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: PAR1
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - read
  /api/v1/external-accounts:
    get:
      operationId: list_external_accounts
      description: Find a player by your id for them, or your id by the player. This
        creates no account.
      summary: List the players who have an external id (keys only)
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: external_id
        schema:
          type: string
          minLength: 1
          maxLength: 255
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: A username or an id.
      tags:
      - external-accounts
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExternalAccountPage'
              examples:
                Example:
                  value:
                    results:
                    - player:
                        id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        username: ada
                      external_id: user-4711
                      metadata:
                        league: spring
                        table: 4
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-any-scope:
      - read
      - players
  /api/v1/games:
    get:
      operationId: list_games
      description: List the public games, and the private ones in which you have a
        seat or an invitation. Other people's games on unlisted house rules are left
        out, unless you name a `ruleset` or a `player`. A key with `read` gets every
        game, except those of an unclosed contest.
      summary: List games
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: invited
        schema:
          type: boolean
        description: Whether a seat in it is held for me.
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
        name: order
        schema:
          enum:
          - created
          - updated
          - deadline
          type: string
          default: created
          minLength: 1
        description: Newest first by `created` or `updated`, or soonest first by `deadline`.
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
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
        description: Repeat it to mean any of several.
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - active
          - finished
          - abandoned
          type: string
          minLength: 1
        description: Repeat it to mean any of several.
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
                      source: null
                      rated: false
                      friendly: false
                      voided: false
                      scripted: false
                      turn_seconds: null
                      while_present: false
                      created_at: '2026-03-01T18:30:00Z'
                      updated_at: '2026-03-01T18:30:00Z'
                      started_at: '2026-03-01T18:30:00Z'
                      ended_at: null
                      end_reason: null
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
                        declined: false
                        resigned: false
                        resign_reason: null
                        counted: true
                        can_claim: false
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      description: The game starts at once, unless it has an open seat. A key creates
        it for the players of its `account` seats. The first of them is the `creator`.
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
                    source: null
                    rated: false
                    friendly: false
                    voided: false
                    scripted: false
                    turn_seconds: null
                    while_present: false
                    created_at: '2026-03-01T18:30:00Z'
                    updated_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    end_reason: null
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
                      declined: false
                      resigned: false
                      resign_reason: null
                      counted: false
                      can_claim: false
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
          links:
            get_game:
              operationId: get_game
              parameters:
                id: $response.body#/id
            claim_win:
              operationId: claim_win
              parameters:
                id: $response.body#/id
            decline_invitation:
              operationId: decline_invitation
              parameters:
                id: $response.body#/id
            list_events:
              operationId: list_events
              parameters:
                id: $response.body#/id
            join_game:
              operationId: join_game
              parameters:
                id: $response.body#/id
            keep_dice:
              operationId: keep_dice
              parameters:
                id: $response.body#/id
            leave_game:
              operationId: leave_game
              parameters:
                id: $response.body#/id
            set_game_metadata:
              operationId: set_game_metadata
              parameters:
                id: $response.body#/id
            download_record:
              operationId: download_record
              parameters:
                id: $response.body#/id
            rematch:
              operationId: rematch
              parameters:
                id: $response.body#/id
            get_replay:
              operationId: get_replay
              parameters:
                id: $response.body#/id
            resign:
              operationId: resign
              parameters:
                id: $response.body#/id
            get_review:
              operationId: get_review
              parameters:
                id: $response.body#/id
            roll_dice:
              operationId: roll_dice
              parameters:
                id: $response.body#/id
            score_box:
              operationId: score_box
              parameters:
                id: $response.body#/id
            start_game:
              operationId: start_game
              parameters:
                id: $response.body#/id
            stream_game:
              operationId: stream_game
              parameters:
                id: $response.body#/id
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
          description: '`missing_scope`, `not_available`'
          x-codes:
          - missing_scope
          - not_available
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`ruleset_retired`'
          x-codes:
          - ruleset_retired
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - players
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
                    source: null
                    rated: false
                    friendly: false
                    voided: false
                    scripted: false
                    turn_seconds: null
                    while_present: false
                    created_at: '2026-03-01T18:30:00Z'
                    updated_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    end_reason: null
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
                      declined: false
                      resigned: false
                      resign_reason: null
                      counted: true
                      can_claim: false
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/claim:
    post:
      operationId: claim_win
      description: 'End the game at once as its winner. This is allowed when your
        seat has `can_claim`: every other seat has resigned, and one of them belongs
        to another account. Your card is left out of best scores and averages.'
      summary: Claim the win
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
                    source: null
                    rated: false
                    friendly: false
                    voided: false
                    scripted: false
                    turn_seconds: null
                    while_present: false
                    created_at: '2026-03-01T18:30:00Z'
                    updated_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    end_reason: null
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
                      declined: false
                      resigned: false
                      resign_reason: null
                      counted: true
                      can_claim: false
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
          description: '`missing_scope`, `not_a_player`'
          x-codes:
          - missing_scope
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
          description: '`stale_version`, `nothing_to_claim`'
          x-codes:
          - stale_version
          - nothing_to_claim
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `game_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          - game_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/decline:
    post:
      operationId: decline_invitation
      description: If nobody is left to play against the creator, the game is abandoned.
        Otherwise it starts if no seat is still open.
      summary: Give up the seat that is held for me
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
                    source: null
                    rated: false
                    friendly: false
                    voided: false
                    scripted: false
                    turn_seconds: null
                    while_present: false
                    created_at: '2026-03-01T18:30:00Z'
                    updated_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    end_reason: null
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
                      declined: false
                      resigned: false
                      resign_reason: null
                      counted: true
                      can_claim: false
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
          description: '`missing_scope`, `not_a_player`'
          x-codes:
          - missing_scope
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
          description: '`stale_version`, `already_joined`, `already_declined`, `game_not_waiting`'
          x-codes:
          - stale_version
          - already_joined
          - already_declined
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `game_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          - game_busy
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
        `code`, unless the seat is held for you.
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
                    source: null
                    rated: false
                    friendly: false
                    voided: false
                    scripted: false
                    turn_seconds: null
                    while_present: false
                    created_at: '2026-03-01T18:30:00Z'
                    updated_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    end_reason: null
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
                      declined: false
                      resigned: false
                      resign_reason: null
                      counted: true
                      can_claim: false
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
          description: '`missing_scope`, `not_available`'
          x-codes:
          - missing_scope
          - not_available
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
          description: '`stale_version`, `already_joined`, `too_many_joins`, `game_full`,
            `game_not_waiting`'
          x-codes:
          - stale_version
          - already_joined
          - too_many_joins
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `game_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          - game_busy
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
      description: Dice stay kept until you send a different set. A kept die may be
        released again.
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
                    source: null
                    rated: false
                    friendly: false
                    voided: false
                    scripted: false
                    turn_seconds: null
                    while_present: false
                    created_at: '2026-03-01T18:30:00Z'
                    updated_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    end_reason: null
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
                      declined: false
                      resigned: false
                      resign_reason: null
                      counted: true
                      can_claim: false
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
          description: '`missing_scope`, `not_a_player`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `game_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          - game_busy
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
                    source: null
                    rated: false
                    friendly: false
                    voided: false
                    scripted: false
                    turn_seconds: null
                    while_present: false
                    created_at: '2026-03-01T18:30:00Z'
                    updated_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    end_reason: null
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
                      declined: false
                      resigned: false
                      resign_reason: null
                      counted: true
                      can_claim: false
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
          description: '`missing_scope`, `not_a_player`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `game_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          - game_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/games/{id}/metadata:
    put:
      operationId: set_game_metadata
      description: The body is the metadata itself. The game's `version` does not
        change.
      summary: Replace a game's metadata (keys only)
      parameters:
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
              $ref: '#/components/schemas/MetadataRequest'
            examples:
              Example:
                value:
                  league: spring
                  table: 4
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: true
                description: Any JSON object of up to 2 KiB. Only keys can set it
                  or see it.
              examples:
                Example:
                  value:
                    league: spring
                    table: 4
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - players
  /api/v1/games/{id}/record:
    get:
      operationId: download_record
      description: A record is meant to be shared, so it never includes the share
        code.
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
                      source: null
                      rated: false
                      friendly: false
                      voided: false
                      scripted: false
                      turn_seconds: null
                      while_present: false
                      created_at: '2026-03-01T18:30:00Z'
                      updated_at: '2026-03-01T18:30:00Z'
                      started_at: '2026-03-01T18:30:00Z'
                      ended_at: null
                      end_reason: null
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
                        declined: false
                        resigned: false
                        resign_reason: null
                        counted: true
                        can_claim: false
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      description: The first player to call this creates the rematch, with seats held
        for the others. The others join it by calling this too, and their `while_present`
        is ignored.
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
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RematchRequest'
            examples:
              Example:
                value:
                  while_present: true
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
                    source: null
                    rated: false
                    friendly: false
                    voided: false
                    scripted: false
                    turn_seconds: null
                    while_present: false
                    created_at: '2026-03-01T18:30:00Z'
                    updated_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    end_reason: null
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
                      declined: false
                      resigned: false
                      resign_reason: null
                      counted: true
                      can_claim: false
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
          description: '`missing_scope`, `not_available`, `not_a_player`'
          x-codes:
          - missing_scope
          - not_available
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
          description: '`ruleset_retired`, `game_not_over`, `no_rematch`, `too_many_joins`,
            `game_full`, `game_not_waiting`'
          x-codes:
          - ruleset_retired
          - game_not_over
          - no_rematch
          - too_many_joins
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `game_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          - game_busy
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
      description: Each event has one frame, with the whole game as it was just after
        that event.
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
                      source: null
                      rated: false
                      friendly: false
                      voided: false
                      scripted: false
                      turn_seconds: null
                      while_present: false
                      created_at: '2026-03-01T18:30:00Z'
                      updated_at: '2026-03-01T18:30:00Z'
                      started_at: '2026-03-01T18:30:00Z'
                      ended_at: null
                      end_reason: null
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
                        declined: false
                        resigned: false
                        resign_reason: null
                        counted: true
                        can_claim: false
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
                        source: null
                        rated: false
                        friendly: false
                        voided: false
                        scripted: false
                        turn_seconds: null
                        while_present: false
                        created_at: '2026-03-01T18:30:00Z'
                        updated_at: '2026-03-01T18:30:00Z'
                        started_at: '2026-03-01T18:30:00Z'
                        ended_at: null
                        end_reason: null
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
                          declined: false
                          resigned: false
                          resign_reason: null
                          counted: true
                          can_claim: false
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      description: The seat is skipped from now on, and the other players finish their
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
                    source: null
                    rated: false
                    friendly: false
                    voided: false
                    scripted: false
                    turn_seconds: null
                    while_present: false
                    created_at: '2026-03-01T18:30:00Z'
                    updated_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    end_reason: null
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
                      declined: false
                      resigned: false
                      resign_reason: null
                      counted: true
                      can_claim: false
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
          description: '`missing_scope`, `not_a_player`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `game_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          - game_busy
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
      description: Compare each decision with the best one for points, and measure
        each roll's luck. In a game with several seats, `chances` gives each seat's
        chance of winning after every decision and roll. It is null in a solo game,
        and while this server is still building the data that chances need.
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
                          chance: null
                        best:
                          action: roll
                          keep:
                          - 0
                          - 1
                          - 2
                          loaded_face: null
                          expected_remaining: 256.6
                          chance: null
                        points_lost: 6.4
                        grade: blunder
                        by_clock: false
                        expected_total: 250.2
                        chances: null
                        best_to_win: false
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
                        chances: null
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `solver_not_ready`'
          x-codes:
          - database_unavailable
          - server_busy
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
      description: With `keep`, the dice are kept and the rest rolled in one step.
        `[]` rerolls all five.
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
                    source: null
                    rated: false
                    friendly: false
                    voided: false
                    scripted: false
                    turn_seconds: null
                    while_present: false
                    created_at: '2026-03-01T18:30:00Z'
                    updated_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    end_reason: null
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
                      declined: false
                      resigned: false
                      resign_reason: null
                      counted: true
                      can_claim: false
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
          description: '`missing_scope`, `not_a_player`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `game_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          - game_busy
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
      description: Scoring ends the turn.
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
                    source: null
                    rated: false
                    friendly: false
                    voided: false
                    scripted: false
                    turn_seconds: null
                    while_present: false
                    created_at: '2026-03-01T18:30:00Z'
                    updated_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    end_reason: null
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
                      declined: false
                      resigned: false
                      resign_reason: null
                      counted: true
                      can_claim: false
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
          description: '`missing_scope`, `not_a_player`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `game_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          - game_busy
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
      description: Open seats are dropped, and the remaining seats are renumbered.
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
                    source: null
                    rated: false
                    friendly: false
                    voided: false
                    scripted: false
                    turn_seconds: null
                    while_present: false
                    created_at: '2026-03-01T18:30:00Z'
                    updated_at: '2026-03-01T18:30:00Z'
                    started_at: '2026-03-01T18:30:00Z'
                    ended_at: null
                    end_reason: null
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
                      declined: false
                      resigned: false
                      resign_reason: null
                      counted: true
                      can_claim: false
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
          description: '`missing_scope`, `not_a_player`, `not_creator`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `game_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          - game_busy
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
      description: Stream the game as server-sent events. Each message's `id` is the
        event's `seq`, and its `data` is a `Frame`. Without `after` or `Last-Event-ID`,
        the stream starts with the latest frame.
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
      - in: query
        name: heartbeat
        schema:
          type: boolean
          default: false
        description: Send `heartbeat` events, with the server's time as `now`, in
          place of comments.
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
                    data: {"event":{"seq":3,"type":"dice_rolled","at":"2026-03-01T18:30:00Z","seat":1,"by":"player","data":{"round":1,"roll":1,"dice":[3,4,5,5,1],"kept":[],"loaded_face":null,"entropy":""}},"game":{"id":"3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64","ruleset":"lucky_dice","loaded_dice":false,"visibility":"public","status":"active","version":3,"creator":{"id":"7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93","username":"ada"},"source":null,"rated":false,"friendly":false,"voided":false,"scripted":false,"turn_seconds":null,"while_present":false,"created_at":"2026-03-01T18:30:00Z","updated_at":"2026-03-01T18:30:00Z","started_at":"2026-03-01T18:30:00Z","ended_at":null,"end_reason":null,"rematch_of":null,"rematch_id":null,"turn":{"seat":1,"round":1,"rolls_left":2,"dice":[3,4,5,5,1],"kept":[],"actions":["keep","roll","score"],"deadline":null,"waiting_for":null,"options":[{"category":"ones","points":1,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"twos","points":0,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"threes","points":3,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"fours","points":4,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"fives","points":10,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"sixes","points":0,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"three_of_a_kind","points":0,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"four_of_a_kind","points":0,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"five_of_a_kind","points":0,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"full_house","points":0,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"small_straight","points":0,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"large_straight","points":0,"upper_bonus":0,"five_of_a_kind_bonus":0},{"category":"chance","points":18,"upper_bonus":0,"five_of_a_kind_bonus":0}]},"seats":[{"seat":1,"kind":"account","initials":"AL","account":{"id":"7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93","username":"ada"},"level":null,"played_by":"7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93","declined":false,"resigned":false,"resign_reason":null,"counted":true,"can_claim":false,"rank":null,"scorecard":{"boxes":{},"upper_subtotal":0,"upper_bonus":0,"five_of_a_kind_bonus":0,"bonus":0,"total":0,"had_five_of_a_kind":false}}],"winners":[],"share_code":"5e0c7a91d3b2f468","fairness":{"commitment":"630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd","secret":null}}}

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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `too_many_streams`'
          x-codes:
          - database_unavailable
          - server_busy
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
  /api/v1/leaderboards/{ruleset}:
    get:
      operationId: get_leaderboard
      description: Entries are ordered highest first, and ties share a rank, as in
        1, 2, 2, 4. The `average` board needs five games in the period. `wins` and
        `rating` count only rated games. The page is empty if `around` names a player
        who is not on the board.
      summary: Get a page of a leaderboard
      parameters:
      - in: query
        name: among
        schema:
          enum:
          - friends
          type: string
          minLength: 1
        description: Rank only me and my friends, among ourselves.
      - in: query
        name: around
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id: the page with that player in its
          middle.'
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: date
        schema:
          type: string
          format: date
        description: Any day in the period; by default today, in UTC.
      - in: query
        name: established
        schema:
          type: boolean
          default: false
        description: 'With `rating`: rank only the ratings that are not provisional.'
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
          default: false
      - in: query
        name: metric
        schema:
          enum:
          - best
          - average
          - wins
          - rating
          type: string
          default: best
          minLength: 1
      - in: query
        name: period
        schema:
          enum:
          - all
          - day
          - week
          - month
          type: string
          default: all
          minLength: 1
        description: '`rating` has only `all`.'
      - in: path
        name: ruleset
        schema:
          type: string
        required: true
        description: One of `lucky_dice`, `hizee`, `classic`, `yatzy`, or the id of
          house rules.
        example: lucky_dice
      tags:
      - leaderboards
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboard'
              examples:
                Example:
                  value:
                    ruleset: lucky_dice
                    loaded_dice: false
                    metric: best
                    period: week
                    period_start: '2026-02-23'
                    computed_at: '2026-03-01T18:30:00Z'
                    results:
                    - rank: 1
                      player:
                        id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        username: ada
                      value: 231
                      games: 2
                      game_id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                      provisional: false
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
                    invitations: anyone
                    muted: []
                    email_verified: false
                    has_password: true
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      description: If you replace or clear the email, the old address is sent a link
        to undo the change.
      summary: Change my username, email or preferences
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
                    invitations: anyone
                    muted: []
                    email_verified: false
                    has_password: true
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`too_many_requests`, `rate_limited`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      description: Permanently remove your name, email, password and devices, and
        resign your open games. Past games stay, under the account's id and with the
        initials that you used.
      summary: Delete my account
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountDeletionRequest'
            examples:
              Example:
                value:
                  current_password: five alike at last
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`too_many_requests`, `rate_limited`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/blocks:
    get:
      operationId: list_blocks
      summary: List those whom I have blocked, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockPage'
              examples:
                Example:
                  value:
                    results:
                    - player:
                        id: c2a41e77-90d3-4b6f-8a15-3e7f0b9d5c24
                        username: bob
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/blocks/{username}:
    put:
      operationId: block_player
      description: A block works in both directions. It ends any friendship and withdraws
        invitations. Games in progress continue.
      summary: Block a player
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`too_many_blocks`'
          x-codes:
          - too_many_blocks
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      operationId: unblock_player
      summary: Unblock a player
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/email-verifications:
    post:
      operationId: request_email_verification
      description: At most three links are sent in an hour, and none if the address
        is already verified.
      summary: Ask for a link that verifies my email
      tags:
      - me
      security:
      - bearerAuth: []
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
        '401':
          description: '`not_authenticated`'
          x-codes:
          - not_authenticated
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`no_email`'
          x-codes:
          - no_email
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
                      invitations: anyone
                      muted: []
                      email_verified: false
                      has_password: true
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
                        source: null
                        rated: false
                        friendly: false
                        voided: false
                        scripted: false
                        turn_seconds: null
                        while_present: false
                        created_at: '2026-03-01T18:30:00Z'
                        updated_at: '2026-03-01T18:30:00Z'
                        started_at: '2026-03-01T18:30:00Z'
                        ended_at: null
                        end_reason: null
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
                          declined: false
                          resigned: false
                          resign_reason: null
                          counted: true
                          can_claim: false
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
                    former_emails: []
                    last_seen: []
                    presence: []
                    friends: []
                    blocks: []
                    identities: []
                    notices: []
                    push_subscriptions: []
                    contests: []
                    rulesets: []
                    tickets: []
                    reports: []
                    sanctions: []
                    sheets: []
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/friends:
    get:
      operationId: list_friends
      summary: List my friends and requests, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      - in: query
        name: state
        schema:
          enum:
          - sent
          - received
          - friend
          type: string
          minLength: 1
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FriendPage'
              examples:
                Example:
                  value:
                    results:
                    - player:
                        id: c2a41e77-90d3-4b6f-8a15-3e7f0b9d5c24
                        username: bob
                      state: sent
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/friends/{username}:
    put:
      operationId: add_friend
      description: If the player has already sent you a request, you become friends.
        Repeating the call changes nothing.
      summary: Ask to be friends, or accept
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Friend'
              examples:
                Example:
                  value:
                    player:
                      id: c2a41e77-90d3-4b6f-8a15-3e7f0b9d5c24
                      username: bob
                    state: sent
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
          description: '`missing_scope`, `not_available`'
          x-codes:
          - missing_scope
          - not_available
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
          description: '`too_many_friends`'
          x-codes:
          - too_many_friends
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      operationId: remove_friend
      summary: Withdraw, decline or unfriend
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/identities:
    get:
      operationId: list_identities
      summary: List my identities, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IdentityPage'
              examples:
                Example:
                  value:
                    results:
                    - id: 5c0e7a1d-92b4-4f63-8d15-c47b3e9a20f6
                      provider: google
                      issuer: https://accounts.google.com
                      subject: '104729571836420958317'
                      email: ada@example.com
                      created_at: '2026-03-01T18:30:00Z'
                      last_used_at: '2026-03-01T18:30:00Z'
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      operationId: link_identity
      description: Linking it again changes nothing. A guest becomes a full account,
        and only then does `username` count.
      summary: Add a way to sign in
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewIdentityRequest'
            examples:
              Example:
                value:
                  provider: google
                  id_token: eyJhbGciOi...
                  nonce: a-random-string
        required: true
      security:
      - bearerAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Identity'
              examples:
                Example:
                  value:
                    id: 5c0e7a1d-92b4-4f63-8d15-c47b3e9a20f6
                    provider: google
                    issuer: https://accounts.google.com
                    subject: '104729571836420958317'
                    email: ada@example.com
                    created_at: '2026-03-01T18:30:00Z'
                    last_used_at: '2026-03-01T18:30:00Z'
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`identity_taken`, `too_many_identities`'
          x-codes:
          - identity_taken
          - too_many_identities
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `provider_unavailable`'
          x-codes:
          - database_unavailable
          - server_busy
          - provider_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/identities/{id}:
    delete:
      operationId: unlink_identity
      description: A password or another identity has to remain. Devices stay signed
        in.
      summary: Remove a way to sign in
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`last_way_in`'
          x-codes:
          - last_way_in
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/mistakes:
    get:
      operationId: list_my_mistakes
      description: List each of my decisions that lost half a point or more, in games
        already reviewed. Moves that were best for winning are left out, and so are
        moves that the clock made after a timeout.
      summary: List my mistakes, costliest first
      parameters:
      - in: query
        name: complete
        schema:
          type: boolean
        description: Only those on complete cards, which are what insights count,
          or on the others.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: string
          format: uuid
        description: Only those made in this game.
      - in: query
        name: habit
        schema:
          enum:
          - stops_early
          - spends_chance
          - wrong_zero
          - short_upper
          - neglects_upper
          - passes_lower
          - breaks_straight
          - breaks_hand
          - ignores_straight
          - chases_straight
          - keeps_filled
          - keeps_low
          - keeps_high
          - keeps_too_many
          - keeps_too_few
          - wastes_load
          type: string
          minLength: 1
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MistakePage'
              examples:
                Example:
                  value:
                    results:
                    - game_id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                      seq: 6
                      seat: 1
                      round: 2
                      ended_at: '2026-03-01T18:30:00Z'
                      ruleset: lucky_dice
                      loaded_dice: false
                      position:
                        boxes:
                          fours: 12
                        had_five_of_a_kind: false
                        dice:
                        - 3
                        - 3
                        - 3
                        - 4
                        - 5
                        rolls_left: 1
                        loaded_dice: false
                      chosen:
                        action: score
                        category: three_of_a_kind
                        expected_remaining: 226.4
                        chance: null
                      best:
                        action: roll
                        keep:
                        - 0
                        - 1
                        - 2
                        loaded_face: null
                        expected_remaining: 231.2
                        chance: null
                      points_lost: 4.8
                      grade: mistake
                      kind: box
                      habit: stops_early
                      advice: A roll that is not used is lost. Before you fill a box,
                        see what another throw could do.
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/mistakes/count:
    get:
      operationId: count_my_mistakes
      description: Count the mistakes that `GET /me/mistakes` lists with the same
        filters.
      summary: Count my mistakes
      parameters:
      - in: query
        name: complete
        schema:
          type: boolean
        description: Only those on complete cards, which are what insights count,
          or on the others.
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: game_id
        schema:
          type: string
          format: uuid
        description: Only those made in this game.
      - in: query
        name: habit
        schema:
          enum:
          - stops_early
          - spends_chance
          - wrong_zero
          - short_upper
          - neglects_upper
          - passes_lower
          - breaks_straight
          - breaks_hand
          - ignores_straight
          - chases_straight
          - keeps_filled
          - keeps_low
          - keeps_high
          - keeps_too_many
          - keeps_too_few
          - wastes_load
          type: string
          minLength: 1
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MistakeCount'
              examples:
                Example:
                  value:
                    count: 153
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/notices:
    get:
      operationId: list_notices
      description: List your notices of the last 30 days. A notice is marked read
        once you have acted on it, for example by making your move.
      summary: List my notices, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticePage'
              examples:
                Example:
                  value:
                    results:
                    - id: '4711'
                      kind: your_turn
                      at: '2026-03-01T18:30:00Z'
                      read: false
                      game_id: 3f6b1c9e-2d47-4a80-b5e3-7c0a9d18f642
                      contest_id: null
                      player:
                        id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        username: ada
                      reason: null
                      contest_name: null
                    next: null
                    unread: 1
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/notices/read:
    post:
      operationId: read_notices
      summary: Mark notices as read
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoticesReadRequest'
            examples:
              Example:
                value:
                  until: '4711'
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      description: Every other device is signed out.
      summary: Change my password, or set a first one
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/push-subscription:
    put:
      operationId: subscribe_to_push
      description: Each device (that is, each token) has one subscription, which ends
        when it signs out.
      summary: Have my notices pushed to this device
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PushSubscriptionRequest'
            examples:
              Example:
                value:
                  endpoint: https://fcm.googleapis.com/fcm/send/an-example
                  expirationTime: null
                  keys:
                    p256dh: BK6AW3zOaPRR_N0Wlqyf8hkQwqIxOldSpvrA764NYl1EWYhCTkHMN0gloalAspOWxdp870BM-ycdUNnCw89KZZw
                    auth: YW4tZXhhbXBsZS1hdXRoIQ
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      operationId: unsubscribe_from_push
      summary: Stop pushing to this device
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/sheet-stats:
    get:
      operationId: list_sheet_stats
      description: There is a row for each person and ruleset, and those with the
        most games come first. Names match regardless of case and spaces.
      summary: List the all-time figures of the people on my finished sheets
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SheetStatsPage'
              examples:
                Example:
                  value:
                    results:
                    - ruleset: classic
                      name: Grandma
                      account: null
                      games: 31
                      wins: 14
                      average: 226.45
                      best: 389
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/sheets.csv:
    get:
      operationId: download_sheets
      description: There is a row for each player of each game, in the columns that
        the import reads.
      summary: Download my score sheets as CSV
      parameters:
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              examples:
                Example:
                  value: "date,player,game,ones,total\r\n2026-03-01,\"Grandma\",1,3,241\r\n"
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/stream:
    get:
      operationId: stream_notices
      description: Stream your notices as server-sent events. Each message's `data`
        is a `Notice`, and its `id` is that notice's id. Without `after` or `Last-Event-ID`,
        the stream starts with the next new notice.
      summary: Follow my notices live
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: string
        description: Overrides `after`.
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
          pattern: ^[0-9]{1,18}$
        description: Start after this notice; `0` is before all.
      - in: query
        name: heartbeat
        schema:
          type: boolean
          default: false
        description: Send `heartbeat` events, with the server's time as `now`, in
          place of comments.
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
              examples:
                Example:
                  value: |+
                    id: 4711
                    data: {"id":"4711","kind":"your_turn","at":"2026-03-01T18:30:00Z","read":false,"game_id":"3f6b1c9e-2d47-4a80-b5e3-7c0a9d18f642","contest_id":null,"player":{"id":"7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93","username":"ada"},"reason":null,"contest_name":null}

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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `too_many_streams`'
          x-codes:
          - database_unavailable
          - server_busy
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
  /api/v1/me/ticket:
    get:
      operationId: get_ticket
      description: A waiting ticket expires a minute after it was last put or read,
        so keep polling it.
      summary: Get my ticket
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
              examples:
                Example:
                  value:
                    status: waiting
                    game_id: null
                    ruleset: classic
                    loaded_dice: false
                    turn_seconds: 60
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    put:
      operationId: put_ticket
      description: Create a ticket, replacing any that you had. The game starts as
        soon as you are paired with a player who asked for the same settings.
      summary: Ask for an opponent
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTicketRequest'
            examples:
              Example:
                value:
                  ruleset: classic
        required: true
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
              examples:
                Example:
                  value:
                    status: waiting
                    game_id: null
                    ruleset: classic
                    loaded_dice: false
                    turn_seconds: 60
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`ruleset_retired`'
          x-codes:
          - ruleset_retired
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      operationId: withdraw_ticket
      summary: Withdraw my ticket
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`already_matched`'
          x-codes:
          - already_matched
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      description: The account keeps its id and history. Both the old token and the
        new one work.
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
                      invitations: anyone
                      muted: []
                      email_verified: false
                      has_password: true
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      description: The response is the same whether or not the address belongs to
        an account.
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/password-resets/check:
    post:
      operationId: check_password_reset
      description: The token is not used up.
      summary: Find whose password a reset token would change
      tags:
      - password-resets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordResetCheckRequest'
            examples:
              Example:
                value:
                  token: the-token-from-the-mail
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              examples:
                Example:
                  value:
                    id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                    username: ada
          description: OK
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      description: The reset token works once, within an hour. Every device is signed
        out.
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/players:
    get:
      operationId: search_players
      description: List the full accounts whose name matches `q`, in order of name.
      summary: Find players by name
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      - in: query
        name: match
        schema:
          enum:
          - start
          - words
          type: string
          default: start
          minLength: 1
        description: With `words`, each word of `q` may start any word of the name.
      - in: query
        name: q
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: The start of a username, in any case.
        required: true
      tags:
      - players
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProfilePage'
              examples:
                Example:
                  value:
                    results:
                    - id: c2a41e77-90d3-4b6f-8a15-3e7f0b9d5c24
                      username: bob
                      is_guest: false
                      created_at: '2026-03-01T18:30:00Z'
                      relation: friend
                      available: true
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/players/{username}:
    get:
      operationId: get_player
      description: Name the player by username or id, or use `me`.
      summary: Get a player
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              examples:
                Example:
                  value:
                    id: c2a41e77-90d3-4b6f-8a15-3e7f0b9d5c24
                    username: bob
                    is_guest: false
                    created_at: '2026-03-01T18:30:00Z'
                    relation: friend
                    available: true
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      operationId: delete_player
      description: This does what the player's own `DELETE /me` does, whether or not
        they are banned. It also erases their external id, their metadata, and the
        metadata of their games.
      summary: Delete a player's account (keys only)
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - players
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - players
  /api/v1/players/{username}/export:
    get:
      operationId: export_player_data
      description: This is the player's `/me/export`, whether or not they are banned.
        It leaves out the games of contests that have not closed, share codes, and
        the reports that the player sent. A key also gets their external id, their
        metadata and their games' metadata. It cannot export a member of staff.
      summary: Download all that is held on a player's account (staff and keys)
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - players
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
                      invitations: anyone
                      muted: []
                      email_verified: false
                      has_password: true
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
                        source: null
                        rated: false
                        friendly: false
                        voided: false
                        scripted: false
                        turn_seconds: null
                        while_present: false
                        created_at: '2026-03-01T18:30:00Z'
                        updated_at: '2026-03-01T18:30:00Z'
                        started_at: '2026-03-01T18:30:00Z'
                        ended_at: null
                        end_reason: null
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
                          declined: false
                          resigned: false
                          resign_reason: null
                          counted: true
                          can_claim: false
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
                    former_emails: []
                    last_seen: []
                    presence: []
                    friends: []
                    blocks: []
                    identities: []
                    notices: []
                    push_subscriptions: []
                    contests: []
                    rulesets: []
                    tickets: []
                    reports: []
                    sanctions: []
                    sheets: []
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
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
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - players
  /api/v1/players/{username}/insights:
    get:
      operationId: get_player_insights
      description: Get a player's insights for one ruleset and dice mode. `played`
        lists the rulesets and dice modes that they have insights for. Private games
        are included only when players ask about themselves. Name the player by username,
        by id, or as `me`.
      summary: Get where a player loses points, and their costliest habits
      parameters:
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, the more played mode.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
        description: By default, the most played.
      - in: path
        name: username
        schema:
          type: string
        required: true
      - in: query
        name: weeks
        schema:
          type: integer
          maximum: 520
          minimum: 1
          default: 26
        description: How many weeks `by_week` may hold.
      tags:
      - players
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Insights'
              examples:
                Example:
                  value:
                    points_lost_per_game: 18.2
                    everyone: 24.6
                    ruleset: lucky_dice
                    loaded_dice: false
                    games: 2
                    luck: -36.8
                    luck_per_game: -18.4
                    by_week:
                    - points_lost_per_game: 18.2
                      everyone: 23.9
                      week: '2026-02-23'
                      games: 2
                      luck_per_game: -18.4
                    by_kind:
                    - points_lost_per_game: 9.5
                      everyone: 11.3
                      kind: box
                    by_box:
                    - points_lost_per_game: 2.4
                      everyone: 1.7
                      category: three_of_a_kind
                    habits:
                    - points_lost_per_game: 5.5
                      everyone: 3.1
                      habit: stops_early
                      name: Scoring with rolls to spare
                      advice: A roll that is not used is lost. Before you fill a box,
                        see what another throw could do.
                      count: 3
                      points_lost: 11.0
                      example:
                        game_id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                        seq: 6
                        seat: 1
                        round: 2
                        ended_at: '2026-03-01T18:30:00Z'
                        ruleset: lucky_dice
                        loaded_dice: false
                        position:
                          boxes:
                            fours: 12
                          had_five_of_a_kind: false
                          dice:
                          - 3
                          - 3
                          - 3
                          - 4
                          - 5
                          rolls_left: 1
                          loaded_dice: false
                        chosen:
                          action: score
                          category: three_of_a_kind
                          expected_remaining: 226.4
                          chance: null
                        best:
                          action: roll
                          keep:
                          - 0
                          - 1
                          - 2
                          loaded_face: null
                          expected_remaining: 231.2
                          chance: null
                        points_lost: 4.8
                        grade: mistake
                        kind: box
                        habit: stops_early
                        advice: A roll that is not used is lost. Before you fill a
                          box, see what another throw could do.
                    played:
                    - ruleset: lucky_dice
                      loaded_dice: false
                      games: 2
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/players/{username}/metadata:
    get:
      operationId: get_player_metadata
      summary: Get a player's metadata (keys only)
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: true
                description: Any JSON object of up to 2 KiB. Only keys can set it
                  or see it.
              examples:
                Example:
                  value:
                    league: spring
                    table: 4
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-any-scope:
      - read
      - players
    put:
      operationId: set_player_metadata
      description: The body is the metadata itself, and `{}` clears it.
      summary: Replace a player's metadata (keys only)
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MetadataRequest'
            examples:
              Example:
                value:
                  league: spring
                  table: 4
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: true
                description: Any JSON object of up to 2 KiB. Only keys can set it
                  or see it.
              examples:
                Example:
                  value:
                    league: spring
                    table: 4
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - players
  /api/v1/players/{username}/ratings:
    get:
      operationId: list_player_ratings
      summary: List a player's rating after each rated game, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatingChangePage'
              examples:
                Example:
                  value:
                    results:
                    - ruleset: lucky_dice
                      loaded_dice: false
                      game_id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                      ended_at: '2026-03-01T18:30:00Z'
                      rating: 3.44
                      change: 3.44
                      mu: 27.635389
                      sigma: 8.065901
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/players/{username}/stats:
    get:
      operationId: list_player_stats
      description: There is one entry for each ruleset and dice mode that the player
        has played. Name the player by username or id, or use `me`.
      summary: Get a player's stats
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerStatsPage'
              examples:
                Example:
                  value:
                    results:
                    - ruleset: lucky_dice
                      loaded_dice: false
                      games: 2
                      wins: 1
                      losses: 0
                      resigned: 0
                      claimed: 0
                      no_shows: 0
                      total_points: 435
                      best: 231
                      best_game_id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                      average: 217.5
                      rating: 3.44
                      rated_games: 1
                      provisional: true
                      games_needed: 9
                      opponents_needed: 4
                      current_win_streak: 1
                      longest_win_streak: 1
                      daily_streak: 0
                      upper_bonus_rate: 0.5
                      five_of_a_kind_rate: 0.5
                      five_of_a_kind_bonus_rate: 0.0
                      average_points_lost: 18.2
                      reviewed_games: 2
                      last_played_at: '2026-03-01T18:30:00Z'
                      categories:
                      - category: ones
                        filled: 2
                        average: 2.0
                        zero_rate: 0.0
                      - category: twos
                        filled: 2
                        average: 5.0
                        zero_rate: 0.0
                      - category: threes
                        filled: 2
                        average: 7.5
                        zero_rate: 0.0
                      - category: fours
                        filled: 2
                        average: 12.0
                        zero_rate: 0.0
                      - category: fives
                        filled: 2
                        average: 15.0
                        zero_rate: 0.0
                      - category: sixes
                        filled: 2
                        average: 18.0
                        zero_rate: 0.0
                      - category: three_of_a_kind
                        filled: 2
                        average: 21.5
                        zero_rate: 0.0
                      - category: four_of_a_kind
                        filled: 2
                        average: 10.5
                        zero_rate: 0.5
                      - category: five_of_a_kind
                        filled: 2
                        average: 25.0
                        zero_rate: 0.5
                      - category: full_house
                        filled: 2
                        average: 12.5
                        zero_rate: 0.5
                      - category: small_straight
                        filled: 2
                        average: 30.0
                        zero_rate: 0.0
                      - category: large_straight
                        filled: 2
                        average: 20.0
                        zero_rate: 0.5
                      - category: chance
                        filled: 2
                        average: 21.0
                        zero_rate: 0.0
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/players/{username}/versus/{opponent}:
    get:
      operationId: list_head_to_head
      description: A win means ranking above the opponent, whoever else played. If
        both resign, it is a draw. Private games are included only for the two players.
      summary: Get a player's record against another
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: path
        name: opponent
        schema:
          type: string
        required: true
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeadToHeadPage'
              examples:
                Example:
                  value:
                    results:
                    - ruleset: lucky_dice
                      loaded_dice: false
                      games: 1
                      wins: 1
                      losses: 0
                      draws: 0
                      average: 231
                      opponent_average: 198
                      last_played_at: '2026-03-01T18:30:00Z'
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/push-key:
    get:
      operationId: get_push_key
      summary: Get the key for Web Push
      tags:
      - push-key
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushKey'
              examples:
                Example:
                  value:
                    key: BK6AW3zOaPRR_N0Wlqyf8hkQwqIxOldSpvrA764NYl1EWYhCTkHMN0gloalAspOWxdp870BM-ycdUNnCw89KZZw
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/recomputations:
    post:
      operationId: start_recomputation
      description: Leaderboards stay complete and up to date while it runs. If a recomputation
        that staff requested is still unfinished, that one is returned instead.
      summary: Recompute all boards and stats (staff only)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Send a new one with each command, and the same one with each
          retry of it.
      tags:
      - recomputations
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoBodyRequest'
            examples:
              Example:
                value: {}
      security:
      - bearerAuth: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Recomputation'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                    status: waiting
                    requested_at: '2026-03-01T18:30:00Z'
                    finished_at: null
                    report: ''
          description: Accepted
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/recomputations/{id}:
    get:
      operationId: get_recomputation
      summary: See how a recomputation is going (staff only)
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - recomputations
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Recomputation'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-6d4a-4b7f-8e25-9c0a1d5e7f64
                    status: waiting
                    requested_at: '2026-03-01T18:30:00Z'
                    finished_at: null
                    report: ''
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/reports:
    get:
      operationId: list_reports
      description: Reports about you are left out, and for a key those about any member
        of staff.
      summary: List reports, newest first (staff and keys)
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: A username or an id.
      - in: query
        name: status
        schema:
          enum:
          - open
          - closed
          type: string
          minLength: 1
      tags:
      - reports
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportPage'
              examples:
                Example:
                  value:
                    results:
                    - contest_id: null
                      ruleset: null
                      sheet_id: null
                      id: 6d0e4f7a-1b2c-4d38-a5e9-7c3b8f1a0d24
                      player:
                        id: b41c7d02-8e5f-4a36-9c1d-2f6e0a7b3c58
                        username: mal
                      reason: cheating
                      game_id: null
                      note: Every opponent resigns in round 2.
                      status: open
                      created_at: '2026-03-01T18:30:00Z'
                      reporter:
                        id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        username: ada
                      closed_by: null
                      closed_by_key: null
                      closed_at: null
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
        '403':
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - moderate
    post:
      operationId: report_player
      description: The reported player never learns who sent it, and is affected only
        if staff act.
      summary: Report a player, or something of theirs, to the staff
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
        description: The share code of a private thing to report.
      tags:
      - reports
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReportRequest'
            examples:
              Example:
                value:
                  player: mal
                  reason: cheating
                  note: Every opponent resigns in round 2.
        required: true
      security:
      - bearerAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SentReport'
              examples:
                Example:
                  value:
                    contest_id: null
                    ruleset: null
                    sheet_id: null
                    id: 6d0e4f7a-1b2c-4d38-a5e9-7c3b8f1a0d24
                    player:
                      id: b41c7d02-8e5f-4a36-9c1d-2f6e0a7b3c58
                      username: mal
                    reason: cheating
                    game_id: null
                    note: Every opponent resigns in round 2.
                    status: open
                    created_at: '2026-03-01T18:30:00Z'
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/reports/{id}:
    patch:
      operationId: update_report
      summary: Close or reopen a report (staff and keys)
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - reports
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReportChangeRequest'
            examples:
              Example:
                value:
                  status: closed
        required: true
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
              examples:
                Example:
                  value:
                    contest_id: null
                    ruleset: null
                    sheet_id: null
                    id: 6d0e4f7a-1b2c-4d38-a5e9-7c3b8f1a0d24
                    player:
                      id: b41c7d02-8e5f-4a36-9c1d-2f6e0a7b3c58
                      username: mal
                    reason: cheating
                    game_id: null
                    note: Every opponent resigns in round 2.
                    status: open
                    created_at: '2026-03-01T18:30:00Z'
                    reporter:
                      id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      username: ada
                    closed_by: null
                    closed_by_key: null
                    closed_at: null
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - moderate
  /api/v1/rulesets:
    get:
      operationId: list_rulesets
      description: List the built-in rulesets, and then the house rules that the site
        lists.
      summary: List the rulesets
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      - in: query
        name: mine
        schema:
          type: boolean
          default: false
        description: List my own instead, retired ones too.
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
                      rules:
                        rolls_per_turn: 3
                        order: free
                        joker: none
                        allows_loaded_dice: false
                        upper_bonus:
                        - threshold: 63
                          points: 35
                        five_of_a_kind_bonus:
                          points: 100
                          after: first
                        colors: null
                        boxes:
                        - id: three_of_a_kind
                          needs:
                          - sets:
                            - 3
                          points: 0
                          adds: all
                          takes_joker: false
                        - id: four_of_a_kind
                          needs:
                          - sets:
                            - 4
                          points: 0
                          adds: all
                          takes_joker: false
                        - id: five_of_a_kind
                          needs:
                          - sets:
                            - 5
                          points: 50
                          adds: nothing
                          takes_joker: false
                        - id: full_house
                          needs:
                          - sets:
                            - 3
                            - 2
                          points: 25
                          adds: nothing
                          takes_joker: false
                        - id: small_straight
                          needs:
                          - run: 4
                          points: 30
                          adds: nothing
                          takes_joker: false
                        - id: large_straight
                          needs:
                          - run: 5
                          points: 40
                          adds: nothing
                          takes_joker: false
                        - id: chance
                          needs: []
                          points: 0
                          adds: all
                          takes_joker: false
                      labels: {}
                      owner: null
                      listed: true
                      retired: false
                      expected_score: null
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      operationId: create_ruleset
      description: The new id works wherever a built-in ruleset's does. The rules
        can never be changed. With `dry_run` the status is 200 and nothing is kept.
        Guests may do that too.
      summary: Create house rules, or try them out
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Send a new one with each command, and the same one with each
          retry of it.
      tags:
      - rulesets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRulesetRequest'
            examples:
              Example:
                value:
                  name: Kitchen table
                  rules:
                    upper_bonus:
                    - threshold: 63
                      points: 35
                    boxes:
                    - id: full_house
                      needs:
                      - sets:
                        - 3
                        - 2
                      points: 25
                    - id: chance
                      adds: all
                  labels:
                    chance:
                      label: Pot luck
                      short: PL
        required: true
      security:
      - bearerAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheckedRuleset'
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
                    rules:
                      rolls_per_turn: 3
                      order: free
                      joker: none
                      allows_loaded_dice: false
                      upper_bonus:
                      - threshold: 63
                        points: 35
                      five_of_a_kind_bonus:
                        points: 100
                        after: first
                      colors: null
                      boxes:
                      - id: three_of_a_kind
                        needs:
                        - sets:
                          - 3
                        points: 0
                        adds: all
                        takes_joker: false
                      - id: four_of_a_kind
                        needs:
                        - sets:
                          - 4
                        points: 0
                        adds: all
                        takes_joker: false
                      - id: five_of_a_kind
                        needs:
                        - sets:
                          - 5
                        points: 50
                        adds: nothing
                        takes_joker: false
                      - id: full_house
                        needs:
                        - sets:
                          - 3
                          - 2
                        points: 25
                        adds: nothing
                        takes_joker: false
                      - id: small_straight
                        needs:
                        - run: 4
                        points: 30
                        adds: nothing
                        takes_joker: false
                      - id: large_straight
                        needs:
                        - run: 5
                        points: 40
                        adds: nothing
                        takes_joker: false
                      - id: chance
                        needs: []
                        points: 0
                        adds: all
                        takes_joker: false
                    labels: {}
                    owner: null
                    listed: true
                    retired: false
                    expected_score: null
                    options: null
          description: Created
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheckedRuleset'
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
                    rules:
                      rolls_per_turn: 3
                      order: free
                      joker: none
                      allows_loaded_dice: false
                      upper_bonus:
                      - threshold: 63
                        points: 35
                      five_of_a_kind_bonus:
                        points: 100
                        after: first
                      colors: null
                      boxes:
                      - id: three_of_a_kind
                        needs:
                        - sets:
                          - 3
                        points: 0
                        adds: all
                        takes_joker: false
                      - id: four_of_a_kind
                        needs:
                        - sets:
                          - 4
                        points: 0
                        adds: all
                        takes_joker: false
                      - id: five_of_a_kind
                        needs:
                        - sets:
                          - 5
                        points: 50
                        adds: nothing
                        takes_joker: false
                      - id: full_house
                        needs:
                        - sets:
                          - 3
                          - 2
                        points: 25
                        adds: nothing
                        takes_joker: false
                      - id: small_straight
                        needs:
                        - run: 4
                        points: 30
                        adds: nothing
                        takes_joker: false
                      - id: large_straight
                        needs:
                        - run: 5
                        points: 40
                        adds: nothing
                        takes_joker: false
                      - id: chance
                        needs: []
                        points: 0
                        adds: all
                        takes_joker: false
                    labels: {}
                    owner: null
                    listed: true
                    retired: false
                    expected_score: null
                    options: null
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
          description: '`missing_scope`, `full_account_needed`, `not_staff`'
          x-codes:
          - missing_scope
          - full_account_needed
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_rulesets`, `ruleset_exists`'
          x-codes:
          - too_many_rulesets
          - ruleset_exists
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - rulesets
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
        description: One of `lucky_dice`, `hizee`, `classic`, `yatzy`, or the id of
          house rules.
        example: lucky_dice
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
                    rules:
                      rolls_per_turn: 3
                      order: free
                      joker: none
                      allows_loaded_dice: false
                      upper_bonus:
                      - threshold: 63
                        points: 35
                      five_of_a_kind_bonus:
                        points: 100
                        after: first
                      colors: null
                      boxes:
                      - id: three_of_a_kind
                        needs:
                        - sets:
                          - 3
                        points: 0
                        adds: all
                        takes_joker: false
                      - id: four_of_a_kind
                        needs:
                        - sets:
                          - 4
                        points: 0
                        adds: all
                        takes_joker: false
                      - id: five_of_a_kind
                        needs:
                        - sets:
                          - 5
                        points: 50
                        adds: nothing
                        takes_joker: false
                      - id: full_house
                        needs:
                        - sets:
                          - 3
                          - 2
                        points: 25
                        adds: nothing
                        takes_joker: false
                      - id: small_straight
                        needs:
                        - run: 4
                        points: 30
                        adds: nothing
                        takes_joker: false
                      - id: large_straight
                        needs:
                        - run: 5
                        points: 40
                        adds: nothing
                        takes_joker: false
                      - id: chance
                        needs: []
                        points: 0
                        adds: all
                        takes_joker: false
                    labels: {}
                    owner: null
                    listed: true
                    retired: false
                    expected_score: null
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      operationId: update_ruleset
      description: '`labels` replaces all of the labels. Staff may change anyone''s
        ruleset.'
      summary: Change the name, description or labels of my house rules
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
        description: One of `lucky_dice`, `hizee`, `classic`, `yatzy`, or the id of
          house rules.
        example: lucky_dice
      tags:
      - rulesets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulesetChangeRequest'
            examples:
              Example:
                value:
                  name: Sunday rules
      security:
      - bearerAuth: []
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
                    rules:
                      rolls_per_turn: 3
                      order: free
                      joker: none
                      allows_loaded_dice: false
                      upper_bonus:
                      - threshold: 63
                        points: 35
                      five_of_a_kind_bonus:
                        points: 100
                        after: first
                      colors: null
                      boxes:
                      - id: three_of_a_kind
                        needs:
                        - sets:
                          - 3
                        points: 0
                        adds: all
                        takes_joker: false
                      - id: four_of_a_kind
                        needs:
                        - sets:
                          - 4
                        points: 0
                        adds: all
                        takes_joker: false
                      - id: five_of_a_kind
                        needs:
                        - sets:
                          - 5
                        points: 50
                        adds: nothing
                        takes_joker: false
                      - id: full_house
                        needs:
                        - sets:
                          - 3
                          - 2
                        points: 25
                        adds: nothing
                        takes_joker: false
                      - id: small_straight
                        needs:
                        - run: 4
                        points: 30
                        adds: nothing
                        takes_joker: false
                      - id: large_straight
                        needs:
                        - run: 5
                        points: 40
                        adds: nothing
                        takes_joker: false
                      - id: chance
                        needs: []
                        points: 0
                        adds: all
                        takes_joker: false
                    labels: {}
                    owner: null
                    listed: true
                    retired: false
                    expected_score: null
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
          description: '`missing_scope`, `not_owner`, `not_staff`'
          x-codes:
          - missing_scope
          - not_owner
          - not_staff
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - rulesets
    delete:
      operationId: retire_ruleset
      description: No new game can use them. Existing games and contests go on, and
        their results stay.
      summary: Retire my house rules
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
        description: One of `lucky_dice`, `hizee`, `classic`, `yatzy`, or the id of
          house rules.
        example: lucky_dice
      tags:
      - rulesets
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
        '403':
          description: '`missing_scope`, `not_owner`'
          x-codes:
          - missing_scope
          - not_owner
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - rulesets
  /api/v1/rulesets/{id}/advice:
    post:
      operationId: get_advice
      description: List every move, best first. `expected_remaining` is the mean of
        the points still to come under perfect play, bonuses included. If you send
        `opponents` and have at most three open boxes, each move also has its `chance`
        of winning, and the best chance comes first. That assumes that you play to
        win and the opponents play for points.
      summary: Rank every move in a position
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
        description: One of `lucky_dice`, `hizee`, `classic`, `yatzy`, or the id of
          house rules.
        example: lucky_dice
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
                      chance: null
                    - action: score
                      category: three_of_a_kind
                      expected_remaining: 226.4
                      chance: null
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `solver_not_ready`'
          x-codes:
          - database_unavailable
          - server_busy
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
  /api/v1/rulesets/{id}/chances:
    post:
      operationId: get_chances
      description: Compute the chances, assuming that everyone plays on for the highest
        expected score. They are exact once nobody has more than three open boxes,
        and within 0.04 before that.
      summary: Get each player's chance of winning
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
        description: One of `lucky_dice`, `hizee`, `classic`, `yatzy`, or the id of
          house rules.
        example: lucky_dice
      tags:
      - rulesets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerPositionsRequest'
            examples:
              Example:
                value:
                  players:
                  - boxes:
                      fours: 12
                    dice:
                    - 3
                    - 3
                    - 3
                    - 4
                    - 5
                    rolls_left: 1
                  - boxes:
                      large_straight: 40
        required: true
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Chances'
              examples:
                Example:
                  value:
                    chances:
                    - 0.42
                    - 0.58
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `solver_not_ready`'
          x-codes:
          - database_unavailable
          - server_busy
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
      description: List each box that the dice may go in, in card order, with its
        points and bonuses.
      summary: Score a hand
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
        description: One of `lucky_dice`, `hizee`, `classic`, `yatzy`, or the id of
          house rules.
        example: lucky_dice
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/sanctions:
    get:
      operationId: list_sanctions
      summary: List sanctions, newest first (staff and keys)
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: game_id
        schema:
          type: string
          format: uuid
      - in: query
        name: kind
        schema:
          enum:
          - ban
          - unrank
          - void
          type: string
          minLength: 1
      - in: query
        name: lifted
        schema:
          type: boolean
        description: By default, both those lifted and not.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: A username or an id.
      tags:
      - sanctions
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SanctionPage'
              examples:
                Example:
                  value:
                    results:
                    - id: 92a5c3e8-4f10-47b6-8d2a-5e1c9b7f6a03
                      kind: unrank
                      player:
                        id: b41c7d02-8e5f-4a36-9c1d-2f6e0a7b3c58
                        username: mal
                      game_id: null
                      reason: Wins fed by their own accounts.
                      created_by:
                        id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                        username: ada
                      created_at: '2026-03-01T18:30:00Z'
                      lifted_by: null
                      lifted_at: null
                      created_by_key: null
                      lifted_by_key: null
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
        '403':
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - moderate
    post:
      operationId: impose_sanction
      description: Impose a sanction of one of three kinds. `unrank` removes a player
        from every leaderboard. `ban` also stops their sign-ins and tokens, cancels
        their waiting games, resigns their seats and closes their contests. Both take
        effect within seconds. `void` excludes a game from all leaderboards, ratings
        and stats, which change once they have been recounted.
      summary: Ban or unrank a player, or void a game (staff and keys)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Send a new one with each command, and the same one with each
          retry of it.
      tags:
      - sanctions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSanctionRequest'
            examples:
              Example:
                value:
                  kind: unrank
                  player: mal
                  reason: Wins fed by their own accounts.
        required: true
      security:
      - bearerAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sanction'
              examples:
                Example:
                  value:
                    id: 92a5c3e8-4f10-47b6-8d2a-5e1c9b7f6a03
                    kind: unrank
                    player:
                      id: b41c7d02-8e5f-4a36-9c1d-2f6e0a7b3c58
                      username: mal
                    game_id: null
                    reason: Wins fed by their own accounts.
                    created_by:
                      id: 7d1c3f0e-5b1a-4c57-9f0b-2a6e8d4c1b93
                      username: ada
                    created_at: '2026-03-01T18:30:00Z'
                    lifted_by: null
                    lifted_at: null
                    created_by_key: null
                    lifted_by_key: null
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
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`already_sanctioned`, `account_closed`'
          x-codes:
          - already_sanctioned
          - account_closed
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - moderate
  /api/v1/sanctions/{id}:
    delete:
      operationId: lift_sanction
      description: The sanction's record is kept. Lifting a ban restores the player's
        sign-in and rank, but not the games that the ban ended.
      summary: Lift a sanction (staff and keys)
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sanctions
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
        '403':
          description: '`missing_scope`, `not_staff`'
          x-codes:
          - missing_scope
          - not_staff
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
          description: '`already_lifted`, `oneself`, `account_closed`'
          x-codes:
          - already_lifted
          - oneself
          - account_closed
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - moderate
  /api/v1/server:
    get:
      operationId: get_server
      summary: Describe this server
      tags:
      - server
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Server'
              examples:
                Example:
                  value:
                    version: 1.1.0
                    name: Rollbook
                    languages:
                    - en
                    sign_up: true
          description: OK
        '400':
          description: '`invalid`'
          x-codes:
          - invalid
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/sheet-imports:
    post:
      operationId: import_sheets
      description: The body is the file, of up to 2 MiB. docs/sheets.md describes
        its columns. Either every new game is imported, or none is and `errors` names
        each bad row and cell. A dry run answers 200.
      summary: Import old score sheets from a CSV or xlsx file
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Send a new one with each command, and the same one with each
          retry of it.
      - in: query
        name: day_first
        schema:
          type: boolean
        description: Whether 01/02/2024 is 1 February, if the file leaves that open.
      - in: query
        name: dry_run
        schema:
          type: boolean
          default: false
        description: Only report what would be imported.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
        description: For the rows that have no `ruleset` cell.
      tags:
      - sheet-imports
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - bearerAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SheetImport'
              examples:
                Example:
                  value:
                    sheets: 1
                    skipped: 2
                    sheet_ids:
                    - b52e8a47-61d3-4f09-9c7e-0d4a3f6c1e28
                    ignored_columns:
                    - Place
                    preview: []
          description: Created
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SheetImport'
              examples:
                Example:
                  value:
                    sheets: 1
                    skipped: 2
                    sheet_ids:
                    - b52e8a47-61d3-4f09-9c7e-0d4a3f6c1e28
                    ignored_columns:
                    - Place
                    preview: []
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
          description: '`missing_scope`, `full_account_needed`'
          x-codes:
          - missing_scope
          - full_account_needed
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_sheets`'
          x-codes:
          - too_many_sheets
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
          description: '`too_many_requests`, `rate_limited`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `import_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          - import_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/sheets:
    get:
      operationId: list_sheets
      description: These are the sheets that I own, and those on which I am a linked
        player.
      summary: List my score sheets, the latest played first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: status
        schema:
          enum:
          - open
          - finished
          type: string
          minLength: 1
      tags:
      - sheets
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SheetPage'
              examples:
                Example:
                  value:
                    results:
                    - id: b52e8a47-61d3-4f09-9c7e-0d4a3f6c1e28
                      ruleset: classic
                      status: open
                      version: 2
                      owner:
                        id: 7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815
                        username: ada
                      created_at: '2026-03-01T18:30:00Z'
                      played_at: '2026-03-01T18:30:00Z'
                      note: At the cabin
                      next_player: 2
                      winners: []
                      can_undo: true
                      share_code: 5f0c2a9e7b31d684
                      edit_code: c83b17e4a06f92d5
                      players:
                      - number: 1
                        name: ada
                        account:
                          id: 7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815
                          username: ada
                        scorecard:
                          boxes:
                            threes: 9
                          upper_subtotal: 9
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                          bonus: 0
                          total: 9
                          had_five_of_a_kind: false
                        entries:
                          threes:
                            points: 9
                            dice:
                            - 3
                            - 3
                            - 3
                            - 5
                            - 5
                            rolls: null
                            five_alike: false
                        total: 9
                        rank: null
                      - number: 2
                        name: Grandma
                        account: null
                        scorecard:
                          boxes: {}
                          upper_subtotal: 0
                          upper_bonus: 0
                          five_of_a_kind_bonus: 0
                          bonus: 0
                          total: 0
                          had_five_of_a_kind: false
                        entries: {}
                        total: 0
                        rank: null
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      operationId: create_sheet
      summary: Start a score sheet, for a game with real dice
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Send a new one with each command, and the same one with each
          retry of it.
      tags:
      - sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSheetRequest'
            examples:
              Example:
                value:
                  ruleset: classic
                  players:
                  - account: me
                  - name: Grandma
        required: true
      security:
      - bearerAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
              examples:
                Example:
                  value:
                    id: b52e8a47-61d3-4f09-9c7e-0d4a3f6c1e28
                    ruleset: classic
                    status: open
                    version: 2
                    owner:
                      id: 7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815
                      username: ada
                    created_at: '2026-03-01T18:30:00Z'
                    played_at: '2026-03-01T18:30:00Z'
                    note: At the cabin
                    next_player: 2
                    winners: []
                    can_undo: true
                    share_code: 5f0c2a9e7b31d684
                    edit_code: c83b17e4a06f92d5
                    players:
                    - number: 1
                      name: ada
                      account:
                        id: 7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815
                        username: ada
                      scorecard:
                        boxes:
                          threes: 9
                        upper_subtotal: 9
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 9
                        had_five_of_a_kind: false
                      entries:
                        threes:
                          points: 9
                          dice:
                          - 3
                          - 3
                          - 3
                          - 5
                          - 5
                          rolls: null
                          five_alike: false
                      total: 9
                      rank: null
                    - number: 2
                      name: Grandma
                      account: null
                      scorecard:
                        boxes: {}
                        upper_subtotal: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 0
                        had_five_of_a_kind: false
                      entries: {}
                      total: 0
                      rank: null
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
          description: '`missing_scope`, `not_available`'
          x-codes:
          - missing_scope
          - not_available
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_sheets`, `ruleset_retired`'
          x-codes:
          - too_many_sheets
          - ruleset_retired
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/sheets/{id}:
    get:
      operationId: get_sheet
      summary: Get a score sheet
      parameters:
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: The sheet's `share_code` or `edit_code`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sheets
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
              examples:
                Example:
                  value:
                    id: b52e8a47-61d3-4f09-9c7e-0d4a3f6c1e28
                    ruleset: classic
                    status: open
                    version: 2
                    owner:
                      id: 7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815
                      username: ada
                    created_at: '2026-03-01T18:30:00Z'
                    played_at: '2026-03-01T18:30:00Z'
                    note: At the cabin
                    next_player: 2
                    winners: []
                    can_undo: true
                    share_code: 5f0c2a9e7b31d684
                    edit_code: c83b17e4a06f92d5
                    players:
                    - number: 1
                      name: ada
                      account:
                        id: 7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815
                        username: ada
                      scorecard:
                        boxes:
                          threes: 9
                        upper_subtotal: 9
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 9
                        had_five_of_a_kind: false
                      entries:
                        threes:
                          points: 9
                          dice:
                          - 3
                          - 3
                          - 3
                          - 5
                          - 5
                          rolls: null
                          five_alike: false
                      total: 9
                      rank: null
                    - number: 2
                      name: Grandma
                      account: null
                      scorecard:
                        boxes: {}
                        upper_subtotal: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 0
                        had_five_of_a_kind: false
                      entries: {}
                      total: 0
                      rank: null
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      operationId: edit_sheet
      description: Only the owner may, but a linked player can send their own `account`
        as null.
      summary: Change a sheet's names, links, note or date
      parameters:
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: The sheet's `share_code` or `edit_code`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetEditRequest'
            examples:
              Example:
                value:
                  note: At the cabin
                  players:
                  - number: 1
                    name: Ada
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
              examples:
                Example:
                  value:
                    id: b52e8a47-61d3-4f09-9c7e-0d4a3f6c1e28
                    ruleset: classic
                    status: open
                    version: 2
                    owner:
                      id: 7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815
                      username: ada
                    created_at: '2026-03-01T18:30:00Z'
                    played_at: '2026-03-01T18:30:00Z'
                    note: At the cabin
                    next_player: 2
                    winners: []
                    can_undo: true
                    share_code: 5f0c2a9e7b31d684
                    edit_code: c83b17e4a06f92d5
                    players:
                    - number: 1
                      name: ada
                      account:
                        id: 7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815
                        username: ada
                      scorecard:
                        boxes:
                          threes: 9
                        upper_subtotal: 9
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 9
                        had_five_of_a_kind: false
                      entries:
                        threes:
                          points: 9
                          dice:
                          - 3
                          - 3
                          - 3
                          - 5
                          - 5
                          rolls: null
                          five_alike: false
                      total: 9
                      rank: null
                    - number: 2
                      name: Grandma
                      account: null
                      scorecard:
                        boxes: {}
                        upper_subtotal: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 0
                        had_five_of_a_kind: false
                      entries: {}
                      total: 0
                      rank: null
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
          description: '`missing_scope`, `not_owner`, `not_available`'
          x-codes:
          - missing_scope
          - not_owner
          - not_available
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
          description: '`stale_version`, `too_many_events`'
          x-codes:
          - stale_version
          - too_many_events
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `sheet_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          - sheet_busy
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
      operationId: delete_sheet
      summary: Delete a sheet with its history
      parameters:
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: The sheet's `share_code` or `edit_code`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sheets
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
        '403':
          description: '`missing_scope`, `not_owner`'
          x-codes:
          - missing_scope
          - not_owner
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/sheets/{id}/clear:
    post:
      operationId: clear_sheet_box
      description: The owner and linked players may, and any account that sends the
        `edit_code`.
      summary: Empty a box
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
        description: The sheet's `share_code` or `edit_code`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetBoxRequest'
            examples:
              Example:
                value:
                  player: 1
                  category: threes
        required: true
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
              examples:
                Example:
                  value:
                    id: b52e8a47-61d3-4f09-9c7e-0d4a3f6c1e28
                    ruleset: classic
                    status: open
                    version: 2
                    owner:
                      id: 7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815
                      username: ada
                    created_at: '2026-03-01T18:30:00Z'
                    played_at: '2026-03-01T18:30:00Z'
                    note: At the cabin
                    next_player: 2
                    winners: []
                    can_undo: true
                    share_code: 5f0c2a9e7b31d684
                    edit_code: c83b17e4a06f92d5
                    players:
                    - number: 1
                      name: ada
                      account:
                        id: 7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815
                        username: ada
                      scorecard:
                        boxes:
                          threes: 9
                        upper_subtotal: 9
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 9
                        had_five_of_a_kind: false
                      entries:
                        threes:
                          points: 9
                          dice:
                          - 3
                          - 3
                          - 3
                          - 5
                          - 5
                          rolls: null
                          five_alike: false
                      total: 9
                      rank: null
                    - number: 2
                      name: Grandma
                      account: null
                      scorecard:
                        boxes: {}
                        upper_subtotal: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 0
                        had_five_of_a_kind: false
                      entries: {}
                      total: 0
                      rank: null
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
          description: '`missing_scope`, `read_only`, `not_available`'
          x-codes:
          - missing_scope
          - read_only
          - not_available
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
          description: '`stale_version`, `box_empty`, `box_changed`, `total_only`,
            `too_many_events`'
          x-codes:
          - stale_version
          - box_empty
          - box_changed
          - total_only
          - too_many_events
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `sheet_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          - sheet_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/sheets/{id}/entries:
    post:
      operationId: add_sheet_entry
      description: The owner and linked players may, and any account that sends the
        `edit_code`.
      summary: Fill or correct a box, with dice or with points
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
        description: The sheet's `share_code` or `edit_code`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSheetEntryRequest'
            examples:
              Example:
                value:
                  player: 1
                  category: threes
                  points: 9
        required: true
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
              examples:
                Example:
                  value:
                    id: b52e8a47-61d3-4f09-9c7e-0d4a3f6c1e28
                    ruleset: classic
                    status: open
                    version: 2
                    owner:
                      id: 7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815
                      username: ada
                    created_at: '2026-03-01T18:30:00Z'
                    played_at: '2026-03-01T18:30:00Z'
                    note: At the cabin
                    next_player: 2
                    winners: []
                    can_undo: true
                    share_code: 5f0c2a9e7b31d684
                    edit_code: c83b17e4a06f92d5
                    players:
                    - number: 1
                      name: ada
                      account:
                        id: 7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815
                        username: ada
                      scorecard:
                        boxes:
                          threes: 9
                        upper_subtotal: 9
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 9
                        had_five_of_a_kind: false
                      entries:
                        threes:
                          points: 9
                          dice:
                          - 3
                          - 3
                          - 3
                          - 5
                          - 5
                          rolls: null
                          five_alike: false
                      total: 9
                      rank: null
                    - number: 2
                      name: Grandma
                      account: null
                      scorecard:
                        boxes: {}
                        upper_subtotal: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 0
                        had_five_of_a_kind: false
                      entries: {}
                      total: 0
                      rank: null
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
          description: '`missing_scope`, `read_only`, `not_available`'
          x-codes:
          - missing_scope
          - read_only
          - not_available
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
          description: '`stale_version`, `category_filled`, `sheet_finished`, `box_changed`,
            `total_only`, `too_many_events`'
          x-codes:
          - stale_version
          - category_filled
          - sheet_finished
          - box_changed
          - total_only
          - too_many_events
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `sheet_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          - sheet_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/sheets/{id}/events:
    get:
      operationId: list_sheet_events
      summary: List a sheet's history, in order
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
        description: The sheet's `share_code` or `edit_code`.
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
      - sheets
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SheetEventPage'
              examples:
                Example:
                  value:
                    results:
                    - seq: 2
                      type: box_filled
                      at: '2026-03-01T18:30:00Z'
                      by:
                        id: 7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815
                        username: ada
                      data:
                        player: 1
                        category: threes
                        points: 9
                        previous_points: null
                        dice:
                        - 3
                        - 3
                        - 3
                        - 5
                        - 5
                        rolls: null
                        five_alike: false
                        undoes: null
                        fields: null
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/sheets/{id}/finish:
    post:
      operationId: finish_sheet
      description: The owner and linked players may, and any account that sends the
        `edit_code`.
      summary: End a sheet early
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
        description: The sheet's `share_code` or `edit_code`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetCommandRequest'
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
                $ref: '#/components/schemas/Sheet'
              examples:
                Example:
                  value:
                    id: b52e8a47-61d3-4f09-9c7e-0d4a3f6c1e28
                    ruleset: classic
                    status: open
                    version: 2
                    owner:
                      id: 7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815
                      username: ada
                    created_at: '2026-03-01T18:30:00Z'
                    played_at: '2026-03-01T18:30:00Z'
                    note: At the cabin
                    next_player: 2
                    winners: []
                    can_undo: true
                    share_code: 5f0c2a9e7b31d684
                    edit_code: c83b17e4a06f92d5
                    players:
                    - number: 1
                      name: ada
                      account:
                        id: 7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815
                        username: ada
                      scorecard:
                        boxes:
                          threes: 9
                        upper_subtotal: 9
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 9
                        had_five_of_a_kind: false
                      entries:
                        threes:
                          points: 9
                          dice:
                          - 3
                          - 3
                          - 3
                          - 5
                          - 5
                          rolls: null
                          five_alike: false
                      total: 9
                      rank: null
                    - number: 2
                      name: Grandma
                      account: null
                      scorecard:
                        boxes: {}
                        upper_subtotal: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 0
                        had_five_of_a_kind: false
                      entries: {}
                      total: 0
                      rank: null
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
          description: '`missing_scope`, `read_only`, `not_available`'
          x-codes:
          - missing_scope
          - read_only
          - not_available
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
          description: '`stale_version`'
          x-codes:
          - stale_version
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `sheet_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          - sheet_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/sheets/{id}/reopen:
    post:
      operationId: reopen_sheet
      description: The owner and linked players may, and any account that sends the
        `edit_code`.
      summary: Open a finished sheet again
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
        description: The sheet's `share_code` or `edit_code`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetCommandRequest'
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
                $ref: '#/components/schemas/Sheet'
              examples:
                Example:
                  value:
                    id: b52e8a47-61d3-4f09-9c7e-0d4a3f6c1e28
                    ruleset: classic
                    status: open
                    version: 2
                    owner:
                      id: 7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815
                      username: ada
                    created_at: '2026-03-01T18:30:00Z'
                    played_at: '2026-03-01T18:30:00Z'
                    note: At the cabin
                    next_player: 2
                    winners: []
                    can_undo: true
                    share_code: 5f0c2a9e7b31d684
                    edit_code: c83b17e4a06f92d5
                    players:
                    - number: 1
                      name: ada
                      account:
                        id: 7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815
                        username: ada
                      scorecard:
                        boxes:
                          threes: 9
                        upper_subtotal: 9
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 9
                        had_five_of_a_kind: false
                      entries:
                        threes:
                          points: 9
                          dice:
                          - 3
                          - 3
                          - 3
                          - 5
                          - 5
                          rolls: null
                          five_alike: false
                      total: 9
                      rank: null
                    - number: 2
                      name: Grandma
                      account: null
                      scorecard:
                        boxes: {}
                        upper_subtotal: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 0
                        had_five_of_a_kind: false
                      entries: {}
                      total: 0
                      rank: null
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
          description: '`missing_scope`, `read_only`, `not_available`'
          x-codes:
          - missing_scope
          - read_only
          - not_available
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
          description: '`stale_version`, `too_many_events`'
          x-codes:
          - stale_version
          - too_many_events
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `sheet_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          - sheet_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/sheets/{id}/review:
    get:
      operationId: get_sheet_review
      description: Each decision is compared with the best one for points. The sheet
        may still be open.
      summary: Review the turns of a sheet that have dice
      parameters:
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: The sheet's `share_code` or `edit_code`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sheets
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SheetReview'
              examples:
                Example:
                  value:
                    players:
                    - number: 1
                      name: ada
                      points_lost: 4.4
                      turns_reviewed: 1
                      turns_skipped: 0
                      decisions:
                      - category: threes
                        round: 1
                        dice:
                        - 3
                        - 3
                        - 3
                        - 5
                        - 5
                        rolls_left: 0
                        move:
                          action: score
                          category: threes
                          expected_remaining: 249.5
                          chance: null
                        best:
                          action: score
                          category: full_house
                          expected_remaining: 253.9
                          chance: null
                        points_lost: 4.4
                        grade: mistake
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `solver_not_ready`'
          x-codes:
          - database_unavailable
          - server_busy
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
  /api/v1/sheets/{id}/stream:
    get:
      operationId: stream_sheet
      description: These are server-sent events. Each has an `event`, and the `sheet`
        just after it. By default the stream starts with the latest event. It stays
        open on a finished sheet, which can still be corrected, and ends when the
        caller can no longer see the sheet.
      summary: Follow a sheet live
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
        description: Send every event after this `seq`.
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
        description: The sheet's `share_code` or `edit_code`.
      - in: query
        name: heartbeat
        schema:
          type: boolean
          default: false
        description: Send `heartbeat` events, with the server's time as `now`, in
          place of comments.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sheets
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
                    id: 2
                    data: {"event":{"seq":2,"type":"box_filled","at":"2026-03-01T18:30:00Z","by":{"id":"7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815","username":"ada"},"data":{"player":1,"category":"threes","points":9,"previous_points":null,"dice":[3,3,3,5,5],"rolls":null,"five_alike":false,"undoes":null,"fields":null}},"sheet":{"id":"b52e8a47-61d3-4f09-9c7e-0d4a3f6c1e28","ruleset":"classic","status":"open","version":2,"owner":{"id":"7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815","username":"ada"},"created_at":"2026-03-01T18:30:00Z","played_at":"2026-03-01T18:30:00Z","note":"At the cabin","next_player":2,"winners":[],"can_undo":true,"share_code":"5f0c2a9e7b31d684","edit_code":"c83b17e4a06f92d5","players":[{"number":1,"name":"ada","account":{"id":"7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815","username":"ada"},"scorecard":{"boxes":{"threes":9},"upper_subtotal":9,"upper_bonus":0,"five_of_a_kind_bonus":0,"bonus":0,"total":9,"had_five_of_a_kind":false},"entries":{"threes":{"points":9,"dice":[3,3,3,5,5],"rolls":null,"five_alike":false}},"total":9,"rank":null},{"number":2,"name":"Grandma","account":null,"scorecard":{"boxes":{},"upper_subtotal":0,"upper_bonus":0,"five_of_a_kind_bonus":0,"bonus":0,"total":0,"had_five_of_a_kind":false},"entries":{},"total":0,"rank":null}]}}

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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `too_many_streams`'
          x-codes:
          - database_unavailable
          - server_busy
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
  /api/v1/sheets/{id}/undo:
    post:
      operationId: undo_sheet_change
      description: The owner and linked players may, and any account that sends the
        `edit_code`.
      summary: Take back the last entry, correction or clearing that still stands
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
        description: The sheet's `share_code` or `edit_code`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetCommandRequest'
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
                $ref: '#/components/schemas/Sheet'
              examples:
                Example:
                  value:
                    id: b52e8a47-61d3-4f09-9c7e-0d4a3f6c1e28
                    ruleset: classic
                    status: open
                    version: 2
                    owner:
                      id: 7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815
                      username: ada
                    created_at: '2026-03-01T18:30:00Z'
                    played_at: '2026-03-01T18:30:00Z'
                    note: At the cabin
                    next_player: 2
                    winners: []
                    can_undo: true
                    share_code: 5f0c2a9e7b31d684
                    edit_code: c83b17e4a06f92d5
                    players:
                    - number: 1
                      name: ada
                      account:
                        id: 7d1c5f0e-3b9a-4c62-8e47-2a6f90b3d815
                        username: ada
                      scorecard:
                        boxes:
                          threes: 9
                        upper_subtotal: 9
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 9
                        had_five_of_a_kind: false
                      entries:
                        threes:
                          points: 9
                          dice:
                          - 3
                          - 3
                          - 3
                          - 5
                          - 5
                          rolls: null
                          five_alike: false
                      total: 9
                      rank: null
                    - number: 2
                      name: Grandma
                      account: null
                      scorecard:
                        boxes: {}
                        upper_subtotal: 0
                        upper_bonus: 0
                        five_of_a_kind_bonus: 0
                        bonus: 0
                        total: 0
                        had_five_of_a_kind: false
                      entries: {}
                      total: 0
                      rank: null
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
          description: '`missing_scope`, `read_only`, `not_available`'
          x-codes:
          - missing_scope
          - read_only
          - not_available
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
          description: '`stale_version`, `nothing_to_undo`, `too_many_events`'
          x-codes:
          - stale_version
          - nothing_to_undo
          - too_many_events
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `sheet_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          - sheet_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/starting-points:
    get:
      operationId: list_starting_points
      description: These well-known variants cannot be played as they are. Post one's
        `rules` first.
      summary: List variants to start from
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      tags:
      - starting-points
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
                      rules:
                        rolls_per_turn: 3
                        order: free
                        joker: none
                        allows_loaded_dice: false
                        upper_bonus:
                        - threshold: 63
                          points: 35
                        five_of_a_kind_bonus:
                          points: 100
                          after: first
                        colors: null
                        boxes:
                        - id: three_of_a_kind
                          needs:
                          - sets:
                            - 3
                          points: 0
                          adds: all
                          takes_joker: false
                        - id: four_of_a_kind
                          needs:
                          - sets:
                            - 4
                          points: 0
                          adds: all
                          takes_joker: false
                        - id: five_of_a_kind
                          needs:
                          - sets:
                            - 5
                          points: 50
                          adds: nothing
                          takes_joker: false
                        - id: full_house
                          needs:
                          - sets:
                            - 3
                            - 2
                          points: 25
                          adds: nothing
                          takes_joker: false
                        - id: small_straight
                          needs:
                          - run: 4
                          points: 30
                          adds: nothing
                          takes_joker: false
                        - id: large_straight
                          needs:
                          - run: 5
                          points: 40
                          adds: nothing
                          takes_joker: false
                        - id: chance
                          needs: []
                          points: 0
                          adds: all
                          takes_joker: false
                      labels: {}
                      owner: null
                      listed: true
                      retired: false
                      expected_score: null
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/stats/activity:
    get:
      operationId: list_activity_stats
      description: A period in which no game ended has no row.
      summary: Count games and players over time
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: group_by
        schema:
          enum:
          - day
          - week
          - month
          type: string
          minLength: 1
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - stats
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ActivityStatsPage'
              examples:
                Example:
                  value:
                    results:
                    - ruleset: lucky_dice
                      loaded_dice: false
                      period_start: null
                      games: 2
                      finished: 2
                      abandoned: 0
                      cards: 2
                      players: 1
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/stats/categories:
    get:
      operationId: list_category_stats
      summary: Get each box's average and zero rate
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: group_by
        schema:
          enum:
          - day
          - week
          - month
          type: string
          minLength: 1
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - stats
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CategoryStatsPage'
              examples:
                Example:
                  value:
                    results:
                    - ruleset: lucky_dice
                      loaded_dice: false
                      period_start: null
                      cards: 2
                      upper_bonus_rate: 0.5
                      five_of_a_kind_rate: 0.5
                      five_of_a_kind_bonus_rate: 0.0
                      categories:
                      - category: ones
                        filled: 2
                        average: 2.0
                        zero_rate: 0.0
                      - category: twos
                        filled: 2
                        average: 5.0
                        zero_rate: 0.0
                      - category: threes
                        filled: 2
                        average: 7.5
                        zero_rate: 0.0
                      - category: fours
                        filled: 2
                        average: 12.0
                        zero_rate: 0.0
                      - category: fives
                        filled: 2
                        average: 15.0
                        zero_rate: 0.0
                      - category: sixes
                        filled: 2
                        average: 18.0
                        zero_rate: 0.0
                      - category: three_of_a_kind
                        filled: 2
                        average: 21.5
                        zero_rate: 0.0
                      - category: four_of_a_kind
                        filled: 2
                        average: 10.5
                        zero_rate: 0.5
                      - category: five_of_a_kind
                        filled: 2
                        average: 25.0
                        zero_rate: 0.5
                      - category: full_house
                        filled: 2
                        average: 12.5
                        zero_rate: 0.5
                      - category: small_straight
                        filled: 2
                        average: 30.0
                        zero_rate: 0.0
                      - category: large_straight
                        filled: 2
                        average: 20.0
                        zero_rate: 0.5
                      - category: chance
                        filled: 2
                        average: 21.0
                        zero_rate: 0.0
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/stats/dice:
    get:
      operationId: list_dice_stats
      summary: Get the faces thrown against the faces expected
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: group_by
        schema:
          enum:
          - day
          - week
          - month
          type: string
          minLength: 1
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - stats
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiceStatsPage'
              examples:
                Example:
                  value:
                    results:
                    - ruleset: lucky_dice
                      loaded_dice: false
                      period_start: null
                      thrown: 246
                      faces:
                      - face: 1
                        thrown: 41
                        expected: 41.0
                      - face: 2
                        thrown: 38
                        expected: 41.0
                      - face: 3
                        thrown: 46
                        expected: 41.0
                      - face: 4
                        thrown: 35
                        expected: 41.0
                      - face: 5
                        thrown: 44
                        expected: 41.0
                      - face: 6
                        thrown: 42
                        expected: 41.0
                      chi_square: 1.9512
                      degrees_of_freedom: 5
                      p_value: 0.8558527546295439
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/stats/scores:
    get:
      operationId: list_score_stats
      description: A resigned card counts with the points that it had. A claimed card
        is left out.
      summary: Get the distribution of scores
      parameters:
      - in: query
        name: bin_width
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 10
        description: Points to a bin of the histogram.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: The first UTC day, by `ended_at`.
      - in: query
        name: group_by
        schema:
          enum:
          - day
          - week
          - month
          type: string
          minLength: 1
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      - in: query
        name: loaded_dice
        schema:
          type: boolean
        description: By default, both dice modes.
      - in: query
        name: player
        schema:
          type: string
          minLength: 1
          maxLength: 120
        description: '`me`, a username or an id.'
      - in: query
        name: private
        schema:
          type: boolean
        description: Add my own private games, or for staff and keys everyone's. Needs
          a token.
      - in: query
        name: ruleset
        schema:
          type: string
          minLength: 1
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: The last UTC day, which is included.
      tags:
      - stats
      security:
      - bearerAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoreStatsPage'
              examples:
                Example:
                  value:
                    results:
                    - ruleset: lucky_dice
                      loaded_dice: false
                      period_start: null
                      cards: 2
                      resigned: 0
                      average: 217.5
                      standard_deviation: 19.09
                      min: 204
                      max: 231
                      percentiles:
                        p5: 205.35
                        p10: 206.7
                        p25: 210.75
                        p50: 217.5
                        p75: 224.25
                        p90: 228.3
                        p95: 229.65
                        p99: 230.73
                      histogram:
                      - low: 200
                        high: 209
                        cards: 1
                      - low: 210
                        high: 219
                        cards: 0
                      - low: 220
                        high: 229
                        cards: 0
                      - low: 230
                        high: 239
                        cards: 1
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
      description: 'The token expires after 90 days without use. A banned account
        gets 401. If the password was right, the answer has `suspended: true`.'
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
                      invitations: anyone
                      muted: []
                      email_verified: false
                      has_password: true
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tokens/external:
    post:
      operationId: sign_in_external
      description: 'The first call for an `external_id` creates a full account, which
        has no password. A `username` never matches an existing account: one that
        is taken is refused as `invalid`, with `username_taken`. A banned account
        gets 401, with `suspended: true`.'
      summary: Sign in a user of your own (keys only)
      tags:
      - tokens
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExternalSignInRequest'
            examples:
              Example:
                value:
                  external_id: user-4711
                  username: ada
        required: true
      security:
      - bearerAuth: []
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
                      invitations: anyone
                      muted: []
                      email_verified: false
                      has_password: true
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - players
  /api/v1/tokens/oidc:
    post:
      operationId: sign_in_with_id_token
      description: A known identity signs in. A new one makes an account, or upgrades
        the guest whose token is sent. Only then does `username` count, and without
        it a name is made up.
      summary: Sign in with Apple, Google or another provider
      tags:
      - tokens
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/IdTokenRequest'
            examples:
              Example:
                value:
                  provider: google
                  id_token: eyJhbGciOi...
                  nonce: a-random-string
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
                      invitations: anyone
                      muted: []
                      email_verified: false
                      has_password: true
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`, `provider_unavailable`'
          x-codes:
          - database_unavailable
          - server_busy
          - provider_unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/webhooks:
    get:
      operationId: list_webhooks
      description: Newest first.
      summary: List this key's webhooks
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: How many results a page holds.
      tags:
      - webhooks
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
              examples:
                Example:
                  value:
                    results:
                    - id: 3f6b1d52-9c0e-4a7d-8b24-6e5a0c9d7f13
                      url: https://studio.example/rollbook
                      types:
                      - account.deleted
                      created_at: '2026-03-01T18:30:00Z'
                      enabled: true
                      failing_since: null
                      disabled_at: null
                      disabled_reason: null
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - webhooks
      - read
    post:
      operationId: create_webhook
      description: Each change from now on is posted to the URL as `{type, timestamp,
        data}`. Posts are signed as Standard Webhooks specifies, and `webhook-id`
        is the change's `id`.
      summary: Create a webhook
      tags:
      - webhooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhookBodyRequest'
            examples:
              Example:
                value:
                  url: https://studio.example/rollbook
                  types:
                  - account.deleted
        required: true
      security:
      - bearerAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewWebhook'
              examples:
                Example:
                  value:
                    id: 3f6b1d52-9c0e-4a7d-8b24-6e5a0c9d7f13
                    url: https://studio.example/rollbook
                    types:
                    - account.deleted
                    created_at: '2026-03-01T18:30:00Z'
                    enabled: true
                    failing_since: null
                    disabled_at: null
                    disabled_reason: null
                    secret: whsec_example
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_webhooks`'
          x-codes:
          - too_many_webhooks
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - webhooks
      - read
  /api/v1/webhooks/{id}:
    get:
      operationId: get_webhook
      description: It shows whether the webhook is failing, or has been switched off.
      summary: Get a webhook
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - webhooks
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
              examples:
                Example:
                  value:
                    id: 3f6b1d52-9c0e-4a7d-8b24-6e5a0c9d7f13
                    url: https://studio.example/rollbook
                    types:
                    - account.deleted
                    created_at: '2026-03-01T18:30:00Z'
                    enabled: true
                    failing_since: null
                    disabled_at: null
                    disabled_reason: null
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - webhooks
      - read
    patch:
      operationId: edit_webhook
      description: Nothing is queued while it is off. Read what it missed from `GET
        /changes`.
      summary: Switch a webhook off or on
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - webhooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookEditBodyRequest'
            examples:
              Example:
                value:
                  enabled: true
        required: true
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
              examples:
                Example:
                  value:
                    id: 3f6b1d52-9c0e-4a7d-8b24-6e5a0c9d7f13
                    url: https://studio.example/rollbook
                    types:
                    - account.deleted
                    created_at: '2026-03-01T18:30:00Z'
                    enabled: true
                    failing_since: null
                    disabled_at: null
                    disabled_reason: null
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - webhooks
      - read
    delete:
      operationId: delete_webhook
      description: Its pending deliveries are not sent.
      summary: Delete a webhook
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - webhooks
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - webhooks
      - read
  /api/v1/webhooks/{id}/deliveries:
    get:
      operationId: list_webhook_deliveries
      description: Newest change first. They are kept for 14 days.
      summary: List a webhook's deliveries
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 2048
        description: The last page's `next`, or the cursor in it.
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
        description: How many results a page holds.
      - in: query
        name: status
        schema:
          enum:
          - pending
          - delivered
          - failed
          type: string
          minLength: 1
      tags:
      - webhooks
      security:
      - bearerAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookDeliveryPage'
              examples:
                Example:
                  value:
                    results:
                    - id: a41e7c09-2d5b-4f38-9a6c-0b8d3e1f5c72
                      change_id: 000000000007-5c1f09ab
                      type: account.deleted
                      status: pending
                      next_try_at: '2026-03-01T18:30:00Z'
                      tries:
                      - at: '2026-03-01T18:30:00Z'
                        status: 503
                        error: null
                        duration_ms: 42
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
        '403':
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
        '429':
          description: '`too_many_requests`'
          x-codes:
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - webhooks
      - read
  /api/v1/webhooks/{id}/deliveries/{delivery}/retry:
    post:
      operationId: retry_webhook_delivery
      description: It is sent at once, even if it was delivered before, and gets a
        new day of retries.
      summary: Send a delivery again
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Send a new one with each command, and the same one with each
          retry of it.
      - in: path
        name: delivery
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - webhooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoBodyRequest'
            examples:
              Example:
                value: {}
      security:
      - bearerAuth: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookDelivery'
              examples:
                Example:
                  value:
                    id: a41e7c09-2d5b-4f38-9a6c-0b8d3e1f5c72
                    change_id: 000000000007-5c1f09ab
                    type: account.deleted
                    status: pending
                    next_try_at: '2026-03-01T18:30:00Z'
                    tries:
                    - at: '2026-03-01T18:30:00Z'
                      status: 503
                      error: null
                      duration_ms: 42
          description: Accepted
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
          description: '`missing_scope`'
          x-codes:
          - missing_scope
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
          description: '`webhook_disabled`'
          x-codes:
          - webhook_disabled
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
          description: '`rate_limited`, `too_many_requests`'
          x-codes:
          - rate_limited
          - too_many_requests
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
          description: '`database_unavailable`, `server_busy`'
          x-codes:
          - database_unavailable
          - server_busy
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      x-scopes:
      - webhooks
      - read
components:
  schemas:
    AbandonReason:
      description: 'Known values: all_resigned, contest_closed, creator_left, declined,
        never_started.'
      type: string
      examples:
      - all_resigned
      - contest_closed
      - creator_left
      - declined
      - never_started
    Account:
      description: An account as its owner sees it. `muted` lists the kinds of notice
        that are not sent by push or webhook.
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
          format: date-time
        invitations:
          $ref: '#/components/schemas/Invitations'
        muted:
          type: array
          items:
            $ref: '#/components/schemas/NoticeKind'
        email_verified:
          type: boolean
        has_password:
          type: boolean
      required:
      - id
      - username
      - is_guest
      - is_staff
      - email
      - created_at
      - invitations
      - muted
      - email_verified
      - has_password
    AccountChange:
      type: object
      properties:
        account_id:
          type: string
          format: uuid
      required:
      - account_id
    AccountChangeRequest:
      type: object
      properties:
        username:
          type:
          - string
          - 'null'
          minLength: 1
          description: 3 to 30 letters, digits, `_` or `-`. One that mixes scripts
            to look like another, poses as staff or a guest, or holds a refused word
            is `username_not_allowed`.
          maxLength: 120
        email:
          description: '`""` clears it.'
          type:
          - string
          - 'null'
          maxLength: 254
        invitations:
          enum:
          - anyone
          - friends
          - null
          type:
          - string
          - 'null'
          description: Who may invite me to play.
        muted:
          type:
          - array
          - 'null'
          items:
            type: string
            x-extensible-enum:
            - invited
            - declined
            - game_started
            - your_turn
            - game_ended
            - friend_request
            - friend_accepted
            - contest_started
            - contest_ended
            - opponent_left
            description: 'Known values: invited, declined, game_started, your_turn,
              game_ended, friend_request, friend_accepted, contest_started, contest_ended,
              opponent_left.'
          description: The kinds of notice not to send by push or webhook, in place
            of those now.
          maxItems: 50
        current_password:
          type:
          - string
          - 'null'
          description: Checked if it is sent. Ask for it wherever someone else may
            use the device.
          maxLength: 1024
      additionalProperties: false
    AccountChangedChange:
      description: A change of the type `account.changed`.
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          const: account.changed
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/AccountChange'
      required:
      - id
      - type
      - at
      - data
    AccountCreatedChange:
      description: A change of the type `account.created`.
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          const: account.created
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/AccountChange'
      required:
      - id
      - type
      - at
      - data
    AccountDeletedChange:
      description: A change of the type `account.deleted`.
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          const: account.deleted
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/AccountChange'
      required:
      - id
      - type
      - at
      - data
    AccountDeletionRequest:
      type: object
      properties:
        current_password:
          type:
          - string
          - 'null'
          description: Checked if it is sent. Ask for it wherever someone else may
            use the device.
          maxLength: 1024
      additionalProperties: false
    Action:
      description: 'Known values: keep, roll, score.'
      type: string
      examples:
      - keep
      - roll
      - score
    ActivityStats:
      description: Counts of ended games. `players` counts distinct accounts, and
        `cards` counts their seats.
      type: object
      properties:
        ruleset:
          type: string
        loaded_dice:
          type: boolean
        period_start:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        games:
          type: integer
        finished:
          type: integer
        abandoned:
          type: integer
        cards:
          type: integer
        players:
          type: integer
      required:
      - ruleset
      - loaded_dice
      - period_start
      - games
      - finished
      - abandoned
      - cards
      - players
    ActivityStatsPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ActivityStats'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Adds:
      description: 'Which dice a box adds to its points. Known values: all, matched,
        nothing.'
      type: string
      examples:
      - all
      - matched
      - nothing
    Advice:
      description: Every distinct move, best first, and the points still to come under
        perfect play.
      type: object
      properties:
        expected_remaining:
          type: number
          format: double
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
      required:
      - expected_remaining
      - moves
    AdvicePositionRequest:
      type: object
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
          description: Matters only where the first five alike unlock a bonus, as
            in `lucky_dice`. By default false.
        rolls_left:
          type:
          - integer
          - 'null'
          maximum: 5
          minimum: 0
          description: Without `dice` it is the ruleset's `rolls_per_turn`. With them,
            send fewer.
        five_of_a_kind_bonus:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: Its points earned so far. By default 0.
        loaded_dice:
          type:
          - boolean
          - 'null'
          description: By default false.
        opponents:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/PlayerPositionRequest'
          description: To play to win, in the last three turns.
          maxItems: 5
          minItems: 1
      additionalProperties: false
    After:
      description: 'What unlocks the bonus: points in the `five_of_a_kind` box, or
        the first five alike. Known values: box, first.'
      type: string
      examples:
      - box
      - first
    Block:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
      required:
      - player
    BlockPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Block'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    BonusTier:
      description: An upper subtotal of at least `threshold` earns `points`, in place
        of any lower tier's.
      type: object
      properties:
        threshold:
          type: integer
        points:
          type: integer
      required:
      - threshold
      - points
    BotLevel:
      description: 'Known values: easy, medium, perfect.'
      type: string
      examples:
      - easy
      - medium
      - perfect
    BoxLabelRequest:
      type: object
      properties:
        label:
          type:
          - string
          - 'null'
          maxLength: 30
        short:
          type:
          - string
          - 'null'
          maxLength: 6
      additionalProperties: false
    BoxLoss:
      description: The points lost by every decision in the turns that ended with
        this box being filled.
      type: object
      properties:
        points_lost_per_game:
          anyOf:
          - type: number
            format: double
          - type: 'null'
        everyone:
          anyOf:
          - type: number
            format: double
          - type: 'null'
        category:
          type: string
      required:
      - points_lost_per_game
      - everyone
      - category
    BoxRule:
      description: A lower box. A hand fits it by fitting any pattern in `needs`,
        or always if there is none.
      type: object
      properties:
        id:
          type: string
        needs:
          type: array
          items:
            $ref: '#/components/schemas/Pattern'
        points:
          type: integer
        adds:
          $ref: '#/components/schemas/Adds'
        takes_joker:
          type: boolean
      required:
      - id
      - needs
      - points
      - adds
      - takes_joker
    BoxStats:
      description: Stats for one category, over the cards on which it was `filled`.
        `average` and `zero_rate` are null if there are no such cards.
      type: object
      properties:
        category:
          type: string
        filled:
          type: integer
        average:
          anyOf:
          - type: number
            format: double
          - type: 'null'
        zero_rate:
          anyOf:
          - type: number
            format: double
          - type: 'null'
      required:
      - category
      - filled
      - average
      - zero_rate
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
      description: A box was filled, which ends the turn. Each bonus field is the
        amount that this added.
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
      description: A box was filled, which ends the turn. Each bonus field is the
        amount that this added.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: category_scored
        at:
          type: string
          format: date-time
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
    CategoryStats:
      description: Bonus rates, and stats for each category in card order.
      type: object
      properties:
        ruleset:
          type: string
        loaded_dice:
          type: boolean
        period_start:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        cards:
          type: integer
        upper_bonus_rate:
          type: number
          format: double
        five_of_a_kind_rate:
          type: number
          format: double
        five_of_a_kind_bonus_rate:
          type: number
          format: double
        categories:
          type: array
          items:
            $ref: '#/components/schemas/BoxStats'
      required:
      - ruleset
      - loaded_dice
      - period_start
      - cards
      - upper_bonus_rate
      - five_of_a_kind_rate
      - five_of_a_kind_bonus_rate
      - categories
    CategoryStatsPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/CategoryStats'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Chances:
      description: Each player's chance, in the order of `players`. A shared win is
        split, so they sum to 1.
      type: object
      properties:
        chances:
          type: array
          items:
            type: number
            format: double
      required:
      - chances
    Change:
      description: Something that happened on the site. `KnownChange` has the `data`
        of each `type`.
      type: object
      properties:
        id:
          type: string
        type:
          type: string
        at:
          type: string
          format: date-time
        data:
          type: object
      required:
      - id
      - type
      - at
      - data
    ChangePage:
      description: '`next` is null once there are no more for now. To go on later,
        send `last_id` as `after`.'
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Change'
        next:
          anyOf:
          - type: string
          - type: 'null'
        last_id:
          type: string
      required:
      - results
      - next
      - last_id
    CheckedRuleset:
      description: A ruleset that was posted. `options` is null, except in a dry run
        with `dice`.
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
        rules:
          anyOf:
          - $ref: '#/components/schemas/Rules'
          - type: 'null'
        labels:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Label'
        owner:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        listed:
          type: boolean
        retired:
          type: boolean
        expected_score:
          anyOf:
          - type: number
            format: double
          - type: 'null'
        options:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Option'
          - type: 'null'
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
      - rules
      - labels
      - owner
      - listed
      - retired
      - expected_score
      - options
    Color:
      description: 'Known values: black, blue, green, purple, red, yellow.'
      type: string
      examples:
      - black
      - blue
      - green
      - purple
      - red
      - yellow
    Contest:
      description: A contest, in which every entrant plays alone on the same dice.
        `kind` is `daily`, which has a `date` and no `host`, or `hosted`. `status`
        is `upcoming`, `open` or `closed`. It becomes `closed` shortly after `ends_at`.
        One that was closed before its start is `cancelled`, and keeps its planned
        times. `commitments` has one item for each game. `secrets` and `par` are null
        until the close. `par` lists the perfect bot's total on each game's dice.
        `share_code` is shown to the host and the entrants. `me` is null until you
        enter, and again if the host has `removed` you. For a daily, `daily_streak`
        is your streak in its ruleset.
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
        date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        name:
          type: string
        ruleset:
          type: string
        loaded_dice:
          type: boolean
        games:
          type: integer
        guests:
          type: boolean
        status:
          type: string
        starts_at:
          type: string
          format: date-time
        ends_at:
          type: string
          format: date-time
        host:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        visibility:
          $ref: '#/components/schemas/Visibility'
        share_code:
          anyOf:
          - type: string
          - type: 'null'
        entrants:
          type: integer
        commitments:
          type: array
          items:
            type: string
        secrets:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        par:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        me:
          anyOf:
          - $ref: '#/components/schemas/ContestEntry'
          - type: 'null'
        daily_streak:
          anyOf:
          - type: integer
          - type: 'null'
        cancelled:
          type: boolean
        removed:
          type: boolean
      required:
      - id
      - kind
      - date
      - name
      - ruleset
      - loaded_dice
      - games
      - guests
      - status
      - starts_at
      - ends_at
      - host
      - visibility
      - share_code
      - entrants
      - commitments
      - secrets
      - par
      - me
      - daily_streak
      - cancelled
      - removed
    ContestChange:
      type: object
      properties:
        contest_id:
          type: string
          format: uuid
      required:
      - contest_id
    ContestChangeRequest:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: A time that has passed opens the contest now.
        ends_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Within 31 days.
      additionalProperties: false
    ContestClosedChange:
      description: A change of the type `contest.closed`.
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          const: contest.closed
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/ContestChange'
      required:
      - id
      - type
      - at
      - data
    ContestEntrant:
      description: A player who has entered a contest, whether or not they have played.
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        entered_at:
          type: string
          format: date-time
      required:
      - player
      - entered_at
    ContestEntrantPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ContestEntrant'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    ContestEntry:
      description: Your entry in a contest. `game_ids` lists the games that you have
        started, and `playing` is the one in progress, if any. `games` is how many
        have ended and been counted, and `total` is the sum of their scores. `rank`
        is null until one has been counted. A game in which you never rolled is not
        counted.
      type: object
      properties:
        game_ids:
          type: array
          items:
            type: string
            format: uuid
        playing:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        games:
          type: integer
        total:
          type: integer
        rank:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - game_ids
      - playing
      - games
      - total
      - rank
    ContestPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Contest'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    ContestStanding:
      description: One row of a contest's standings. Equal totals share a rank. Other
        players' `game_ids` are null until the contest closes.
      type: object
      properties:
        rank:
          type: integer
        player:
          $ref: '#/components/schemas/Player'
        total:
          type: integer
        games:
          type: integer
        game_ids:
          anyOf:
          - type: array
            items:
              type: string
              format: uuid
          - type: 'null'
      required:
      - rank
      - player
      - total
      - games
      - game_ids
    ContestStandingPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ContestStanding'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    DecisionKind:
      description: 'The kind of move that was made. `load` is choosing the face for
        a turn''s first roll. Known values: box, first_keep, fourth_keep, load, second_keep,
        third_keep.'
      type: string
      examples:
      - box
      - first_keep
      - fourth_keep
      - load
      - second_keep
      - third_keep
    DecisionReview:
      description: One decision, compared with the best move for points. `dice` and
        `rolls_left` are what the player faced. `expected_total` is the expected final
        score after the move, and `chances` are each seat's chance of winning then.
        Both are from before any new dice fell. `best_to_win` is true if the move
        gave up points for the best chance of winning. Such a move is not a mistake.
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
          $ref: '#/components/schemas/Move'
        best:
          $ref: '#/components/schemas/Move'
        points_lost:
          type: number
          format: double
        grade:
          $ref: '#/components/schemas/Grade'
        by_clock:
          type: boolean
        expected_total:
          type: number
          format: double
        chances:
          anyOf:
          - type: array
            items:
              type: number
              format: double
          - type: 'null'
        best_to_win:
          type: boolean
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
      - chances
      - best_to_win
    DeliveryStatus:
      description: 'Known values: delivered, failed, pending.'
      type: string
      examples:
      - delivered
      - failed
      - pending
    Device:
      description: A signed-in device, which has one token. `last_used_at` is updated
        about once an hour.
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
          format: date-time
        last_used_at:
          type: string
          format: date-time
        expires_at:
          anyOf:
          - type: string
            format: date-time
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
      description: The player chose which dice to keep, replacing any earlier choice.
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
      description: The player chose which dice to keep, replacing any earlier choice.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: dice_kept
        at:
          type: string
          format: date-time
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
          format: date-time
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
    DiceStats:
      description: How often each face was thrown, and how often it was expected.
        Kept dice are not counted again, and `expected` allows for each roll's loaded
        face. `p_value` is the probability that honest dice would deviate at least
        this much. It is null for fewer than 35 dice.
      type: object
      properties:
        ruleset:
          type: string
        loaded_dice:
          type: boolean
        period_start:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        thrown:
          type: integer
        faces:
          type: array
          items:
            $ref: '#/components/schemas/FaceStats'
        chi_square:
          type: number
          format: double
        degrees_of_freedom:
          type: integer
        p_value:
          anyOf:
          - type: number
            format: double
          - type: 'null'
      required:
      - ruleset
      - loaded_dice
      - period_start
      - thrown
      - faces
      - chi_square
      - degrees_of_freedom
      - p_value
    DiceStatsPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/DiceStats'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    EarlierRoll:
      description: A roll that was followed by another. `keep` lists positions in
        `dice`, counted from 0.
      type: object
      properties:
        dice:
          type: array
          items:
            type: integer
        keep:
          type: array
          items:
            type: integer
      required:
      - dice
      - keep
    EmailChangeUndoRequest:
      type: object
      properties:
        token:
          type: string
          minLength: 1
          maxLength: 200
      required:
      - token
      additionalProperties: false
    EmailVerificationRequest:
      type: object
      properties:
        token:
          type: string
          minLength: 1
          maxLength: 200
      required:
      - token
      additionalProperties: false
    Event:
      description: Something that happened in a game. `seq` counts from 1, with no
        gaps.
      anyOf:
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
      - $ref: '#/components/schemas/TurnExtendedEvent'
      - $ref: '#/components/schemas/WinClaimedEvent'
      - $ref: '#/components/schemas/InvitationDeclinedEvent'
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
    ExternalAccount:
      description: A player who was signed in by `POST /tokens/external`.
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        external_id:
          type: string
        metadata:
          type: object
      required:
      - player
      - external_id
      - metadata
    ExternalAccountPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ExternalAccount'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    ExternalSignInRequest:
      type: object
      properties:
        external_id:
          type: string
          minLength: 1
          description: Your own id for the user, which must never change or be reused.
            Case matters.
          maxLength: 255
        username:
          type:
          - string
          - 'null'
          description: The name of a new account, by the rules of `POST /accounts`.
            It is ignored if the account exists. By default a name is made up.
          maxLength: 120
      required:
      - external_id
      additionalProperties: false
    Face:
      description: One face of a die. `color` is null if the ruleset does not use
        colours.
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
    FaceStats:
      type: object
      properties:
        face:
          type: integer
        thrown:
          type: integer
        expected:
          type: number
          format: double
      required:
      - face
      - thrown
      - expected
    FacedPosition:
      description: The position that the player faced. Post it unchanged to the ruleset's
        `advice` route.
      type: object
      properties:
        boxes:
          type: object
          additionalProperties:
            type: integer
        had_five_of_a_kind:
          type: boolean
        dice:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        rolls_left:
          type: integer
        loaded_dice:
          type: boolean
      required:
      - boxes
      - had_five_of_a_kind
      - dice
      - rolls_left
      - loaded_dice
    Fairness:
      description: The values needed to verify a game's dice. `commitment` is the
        SHA-256 of the secret. `secret` is published, in hex, when the game ends,
        or for a contest's game when the contest closes.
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
      description: One error in the input. `field` is a path, such as `seats.0.initials`.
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
    FormerEmail:
      description: An email address that the account recently replaced, and that was
        sent an undo link.
      type: object
      properties:
        email:
          type: string
        changed_at:
          type: string
          format: date-time
      required:
      - email
      - changed_at
    Frame:
      description: An event, and the state of the game just after it.
      type: object
      properties:
        event:
          $ref: '#/components/schemas/Event'
        game:
          $ref: '#/components/schemas/Game'
      required:
      - event
      - game
    Friend:
      description: A friend or a friend request. `state` is `sent` or `received` while
        the request is pending, and `friend` once it is accepted.
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        state:
          type: string
      required:
      - player
      - state
    FriendPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Friend'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Game:
      description: The full state of a game. `version` is the `seq` of its last event,
        and `updated_at` is that event's time. `rated` is decided when the game starts,
        and a `friendly` game is never rated. A `voided` game is excluded from all
        leaderboards, ratings and stats. So is a `scripted` one, which is a test game
        whose dice were chosen in advance. A `while_present` game is cancelled, as
        `creator_left`, if its creator goes away while it waits. `end_reason` is `completed`
        or `claimed` for a finished game, and an `AbandonReason` for an abandoned
        one. `source` is null for a game that a player created directly, and its `kind`
        is `key` for one that a key created. `share_code` is shown only to the game's
        players, and to a key as it creates the game. `metadata` is present only when
        a key creates, gets or lists games.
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
        source:
          anyOf:
          - $ref: '#/components/schemas/Source'
          - type: 'null'
        rated:
          type: boolean
        friendly:
          type: boolean
        voided:
          type: boolean
        scripted:
          type: boolean
        turn_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        while_present:
          type: boolean
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        started_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        ended_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        end_reason:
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
        metadata:
          anyOf:
          - type: object
          - type: 'null'
      required:
      - id
      - ruleset
      - loaded_dice
      - visibility
      - status
      - version
      - creator
      - source
      - rated
      - friendly
      - voided
      - scripted
      - turn_seconds
      - while_present
      - created_at
      - updated_at
      - started_at
      - ended_at
      - end_reason
      - rematch_of
      - rematch_id
      - turn
      - seats
      - winners
      - share_code
      - fairness
    GameAbandoned:
      description: The game ended before it started, or after every seat but the bots'
        had resigned. `secret` is published here, unless the game is sealed.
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
      description: The game ended before it started, or after every seat but the bots'
        had resigned. `secret` is published here, unless the game is sealed.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: game_abandoned
        at:
          type: string
          format: date-time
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
    GameChange:
      type: object
      properties:
        game_id:
          type: string
          format: uuid
      required:
      - game_id
    GameCreated:
      description: The game's settings, and the commitment to its secret. `source`
        is present if a feature created the game, such as a contest or a quick match.
        No move is accepted from `closes_at` on. `policy` is present only if it differs
        from the default for the `dice_scheme`. By default, a game of scheme 2 (a
        contest's) is sealed and does not count. `rules` is present only in a game
        on house rules.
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
        rules:
          anyOf:
          - $ref: '#/components/schemas/Rules'
          - type: 'null'
        source:
          anyOf:
          - $ref: '#/components/schemas/Source'
          - type: 'null'
        friendly:
          type: boolean
        closes_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        policy:
          anyOf:
          - $ref: '#/components/schemas/Policy'
          - type: 'null'
        while_present:
          type: boolean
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
      description: The game's settings, and the commitment to its secret. `source`
        is present if a feature created the game, such as a contest or a quick match.
        No move is accepted from `closes_at` on. `policy` is present only if it differs
        from the default for the `dice_scheme`. By default, a game of scheme 2 (a
        contest's) is sealed and does not count. `rules` is present only in a game
        on house rules.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: game_created
        at:
          type: string
          format: date-time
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
    GameEnd:
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        ruleset:
          type: string
        status:
          type: string
        end_reason:
          anyOf:
          - type: string
          - type: 'null'
        ended_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        source:
          anyOf:
          - $ref: '#/components/schemas/Source'
          - type: 'null'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatResult'
        metadata:
          anyOf:
          - type: object
          - type: 'null'
      required:
      - game_id
      - ruleset
      - status
      - end_reason
      - ended_at
      - source
      - seats
      - metadata
    GameEndedChange:
      description: A change of the type `game.ended`.
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          const: game.ended
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/GameEnd'
      required:
      - id
      - type
      - at
      - data
    GameFinished:
      description: The game ended because every card was complete or resigned, or
        because a win was claimed. `secret` is published here, unless the game is
        sealed.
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
      description: The game ended because every card was complete or resigned, or
        because a win was claimed. `secret` is published here, unless the game is
        sealed.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: game_finished
        at:
          type: string
          format: date-time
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
    GameMetadata:
      description: What keys have stored about one of the player's games.
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        metadata:
          type: object
      required:
      - game_id
      - metadata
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
      description: Play began. Seats that nobody took are dropped, and the rest are
        renumbered. `dropped_seats` has the old numbers, and `rated_seats` the new
        ones.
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
      description: Play began. Seats that nobody took are dropped, and the rest are
        renumbered. `dropped_seats` has the old numbers, and `rated_seats` the new
        ones.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: game_started
        at:
          type: string
          format: date-time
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
    GameUnvoidedChange:
      description: A change of the type `game.unvoided`.
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          const: game.unvoided
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/GameChange'
      required:
      - id
      - type
      - at
      - data
    GameVoidedChange:
      description: A change of the type `game.voided`.
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          const: game.voided
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/GameChange'
      required:
      - id
      - type
      - at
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
    Habit:
      description: 'A kind of mistake. Known values: breaks_hand, breaks_straight,
        chases_straight, ignores_straight, keeps_filled, keeps_high, keeps_low, keeps_too_few,
        keeps_too_many, neglects_upper, passes_lower, short_upper, spends_chance,
        stops_early, wastes_load, wrong_zero.'
      type: string
      examples:
      - breaks_hand
      - breaks_straight
      - chases_straight
      - ignores_straight
      - keeps_filled
      - keeps_high
      - keeps_low
      - keeps_too_few
      - keeps_too_many
      - neglects_upper
      - passes_lower
      - short_upper
      - spends_chance
      - stops_early
      - wastes_load
      - wrong_zero
    HabitLoss:
      description: The points lost to one habit. `count` and `points_lost` are totals
        over all the complete cards. `example` comes from the latest of them that
        shows the habit.
      type: object
      properties:
        points_lost_per_game:
          anyOf:
          - type: number
            format: double
          - type: 'null'
        everyone:
          anyOf:
          - type: number
            format: double
          - type: 'null'
        habit:
          $ref: '#/components/schemas/Habit'
        name:
          type: string
        advice:
          type: string
        count:
          type: integer
        points_lost:
          type: number
          format: double
        example:
          $ref: '#/components/schemas/Mistake'
      required:
      - points_lost_per_game
      - everyone
      - habit
      - name
      - advice
      - count
      - points_lost
      - example
    HeadToHead:
      description: The record of the games that two players shared, from the first
        player's side. The averages leave out claimed games.
      type: object
      properties:
        ruleset:
          type: string
        loaded_dice:
          type: boolean
        games:
          type: integer
        wins:
          type: integer
        losses:
          type: integer
        draws:
          type: integer
        average:
          type: number
          format: double
        opponent_average:
          type: number
          format: double
        last_played_at:
          type: string
          format: date-time
      required:
      - ruleset
      - loaded_dice
      - games
      - wins
      - losses
      - draws
      - average
      - opponent_average
      - last_played_at
    HeadToHeadPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/HeadToHead'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    IdTokenRequest:
      type: object
      properties:
        provider:
          type: string
          minLength: 1
          description: As this server names it, such as `apple` or `google`.
          maxLength: 64
        id_token:
          type: string
          minLength: 1
          maxLength: 16384
        nonce:
          type:
          - string
          - 'null'
          minLength: 1
          description: Required if the token has one, which may be this or its SHA-256
            in hex.
          maxLength: 1024
        username:
          type:
          - string
          - 'null'
          minLength: 1
          description: 3 to 30 letters, digits, `_` or `-`. One that mixes scripts
            to look like another, poses as staff or a guest, or holds a refused word
            is `username_not_allowed`.
          maxLength: 120
      required:
      - id_token
      - provider
      additionalProperties: false
    Identity:
      description: A way to sign in. `email` is the one that its provider last vouched
        for.
      type: object
      properties:
        id:
          type: string
          format: uuid
        provider:
          type: string
        issuer:
          type: string
        subject:
          type: string
        email:
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          type: string
          format: date-time
        last_used_at:
          type: string
          format: date-time
      required:
      - id
      - provider
      - issuer
      - subject
      - email
      - created_at
      - last_used_at
    IdentityPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Identity'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Insights:
      description: Where a player loses points, measured over `games` complete cards.
        Wherever `points_lost_per_game` appears, `everyone` beside it is the same
        figure over all public games. Either is null if it has no games to average.
        `luck` is the total over the player's cards, in points.
      type: object
      properties:
        points_lost_per_game:
          anyOf:
          - type: number
            format: double
          - type: 'null'
        everyone:
          anyOf:
          - type: number
            format: double
          - type: 'null'
        ruleset:
          type: string
        loaded_dice:
          type: boolean
        games:
          type: integer
        luck:
          type: number
          format: double
        luck_per_game:
          anyOf:
          - type: number
            format: double
          - type: 'null'
        by_week:
          type: array
          items:
            $ref: '#/components/schemas/WeekLoss'
        by_kind:
          type: array
          items:
            $ref: '#/components/schemas/KindLoss'
        by_box:
          type: array
          items:
            $ref: '#/components/schemas/BoxLoss'
        habits:
          type: array
          items:
            $ref: '#/components/schemas/HabitLoss'
        played:
          type: array
          items:
            $ref: '#/components/schemas/PlayedVariant'
      required:
      - points_lost_per_game
      - everyone
      - ruleset
      - loaded_dice
      - games
      - luck
      - luck_per_game
      - by_week
      - by_kind
      - by_box
      - habits
      - played
    InvitationDeclined:
      description: An invited player gave up their seat, and nobody else can take
        it. When `by` is `system`, the server withdrew the invitation.
      type: object
      properties:
        account_id:
          type: string
          format: uuid
      required:
      - account_id
    InvitationDeclinedEvent:
      description: An invited player gave up their seat, and nobody else can take
        it. When `by` is `system`, the server withdrew the invitation.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: invitation_declined
        at:
          type: string
          format: date-time
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        by:
          $ref: '#/components/schemas/By'
        data:
          $ref: '#/components/schemas/InvitationDeclined'
      required:
      - seq
      - type
      - at
      - seat
      - by
      - data
    Invitations:
      description: 'Who may invite the account to a game. Known values: anyone, friends.'
      type: string
      examples:
      - anyone
      - friends
    JoinRequest:
      type: object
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
    JokerRule:
      description: 'Whether there is a joker, and whether the player chooses its box
        freely. Known values: forced, free, none.'
      type: string
      examples:
      - forced
      - free
      - none
    KeepRequest:
      type: object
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
    KindLoss:
      description: The points lost to one kind of decision. The move made sets the
        kind, not the best move.
      type: object
      properties:
        points_lost_per_game:
          anyOf:
          - type: number
            format: double
          - type: 'null'
        everyone:
          anyOf:
          - type: number
            format: double
          - type: 'null'
        kind:
          $ref: '#/components/schemas/DecisionKind'
      required:
      - points_lost_per_game
      - everyone
      - kind
    KnownChange:
      description: A `Change` of a type that is known today.
      oneOf:
      - $ref: '#/components/schemas/AccountChangedChange'
      - $ref: '#/components/schemas/AccountCreatedChange'
      - $ref: '#/components/schemas/AccountDeletedChange'
      - $ref: '#/components/schemas/ContestClosedChange'
      - $ref: '#/components/schemas/GameEndedChange'
      - $ref: '#/components/schemas/GameUnvoidedChange'
      - $ref: '#/components/schemas/GameVoidedChange'
      - $ref: '#/components/schemas/SheetChangedChange'
      - $ref: '#/components/schemas/SheetDeletedChange'
      discriminator:
        propertyName: type
        mapping:
          account.changed: '#/components/schemas/AccountChangedChange'
          account.created: '#/components/schemas/AccountCreatedChange'
          account.deleted: '#/components/schemas/AccountDeletedChange'
          contest.closed: '#/components/schemas/ContestClosedChange'
          game.ended: '#/components/schemas/GameEndedChange'
          game.unvoided: '#/components/schemas/GameUnvoidedChange'
          game.voided: '#/components/schemas/GameVoidedChange'
          sheet.changed: '#/components/schemas/SheetChangedChange'
          sheet.deleted: '#/components/schemas/SheetDeletedChange'
    KnownEvent:
      description: An `Event` of a type that is known today, for generators that need
        a tag.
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
      - $ref: '#/components/schemas/TurnExtendedEvent'
      - $ref: '#/components/schemas/WinClaimedEvent'
      - $ref: '#/components/schemas/InvitationDeclinedEvent'
      discriminator:
        propertyName: type
        mapping:
          game_created: '#/components/schemas/GameCreatedEvent'
          player_joined: '#/components/schemas/PlayerJoinedEvent'
          player_left: '#/components/schemas/PlayerLeftEvent'
          game_started: '#/components/schemas/GameStartedEvent'
          dice_rolled: '#/components/schemas/DiceRolledEvent'
          dice_kept: '#/components/schemas/DiceKeptEvent'
          category_scored: '#/components/schemas/CategoryScoredEvent'
          turn_timed_out: '#/components/schemas/TurnTimedOutEvent'
          player_resigned: '#/components/schemas/PlayerResignedEvent'
          game_finished: '#/components/schemas/GameFinishedEvent'
          game_abandoned: '#/components/schemas/GameAbandonedEvent'
          turn_extended: '#/components/schemas/TurnExtendedEvent'
          win_claimed: '#/components/schemas/WinClaimedEvent'
          invitation_declined: '#/components/schemas/InvitationDeclinedEvent'
    Label:
      description: What a box is called, in full and in a narrow column. Labels are
        no part of the rules.
      type: object
      properties:
        label:
          anyOf:
          - type: string
          - type: 'null'
        short:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - label
      - short
    LastSeen:
      description: The last UTC day on which the account was used. Staff and keys
        can export it.
      type: object
      properties:
        day:
          type: string
          format: date
      required:
      - day
    Leaderboard:
      description: A page of a leaderboard. `computed_at` is when the leaderboards
        last changed. It is null until a game has ended.
      type: object
      properties:
        ruleset:
          type: string
        loaded_dice:
          type: boolean
        metric:
          type: string
        period:
          type: string
        period_start:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        computed_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/LeaderboardEntry'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - ruleset
      - loaded_dice
      - metric
      - period
      - period_start
      - computed_at
      - results
      - next
    LeaderboardEntry:
      description: One row of a leaderboard. Equal values share a rank. `game_id`
        is set only for a best score from a public game. `provisional` marks a rating
        that rests on too few games or opponents, and is always false for other metrics.
      type: object
      properties:
        rank:
          type: integer
        player:
          $ref: '#/components/schemas/Player'
        value:
          type: number
          format: double
        games:
          type: integer
        game_id:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        provisional:
          type: boolean
      required:
      - rank
      - player
      - value
      - games
      - game_id
      - provisional
    MetadataRequest:
      type: object
      additionalProperties: true
      description: Any JSON object of up to 2 KiB. Only keys can set it or see it.
    Mistake:
      description: A decision that lost half a point or more. `seq` is the number
        of the move's event in its game. `advice` is chosen to fit this position.
        If the mistake fits no habit, `habit` and `advice` are both null.
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        seq:
          type: integer
        seat:
          type: integer
        round:
          type: integer
        ended_at:
          type: string
          format: date-time
        ruleset:
          type: string
        loaded_dice:
          type: boolean
        position:
          $ref: '#/components/schemas/FacedPosition'
        chosen:
          $ref: '#/components/schemas/Move'
        best:
          $ref: '#/components/schemas/Move'
        points_lost:
          type: number
          format: double
        grade:
          $ref: '#/components/schemas/Grade'
        kind:
          $ref: '#/components/schemas/DecisionKind'
        habit:
          anyOf:
          - $ref: '#/components/schemas/Habit'
          - type: 'null'
        advice:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - game_id
      - seq
      - seat
      - round
      - ended_at
      - ruleset
      - loaded_dice
      - position
      - chosen
      - best
      - points_lost
      - grade
      - kind
      - habit
      - advice
    MistakeCount:
      type: object
      properties:
        count:
          type: integer
      required:
      - count
    MistakePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Mistake'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Move:
      oneOf:
      - $ref: '#/components/schemas/ScoreMove'
      - $ref: '#/components/schemas/RollMove'
      discriminator:
        propertyName: action
        mapping:
          score: '#/components/schemas/ScoreMove'
          roll: '#/components/schemas/RollMove'
    MyData:
      description: All the data that is held on your account. `games` are newest first.
        Stats, ratings and insights are all derived from them. The lists that are
        not required are only in a key's export.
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
        former_emails:
          type: array
          items:
            $ref: '#/components/schemas/FormerEmail'
        last_seen:
          type: array
          items:
            $ref: '#/components/schemas/LastSeen'
        presence:
          type: array
          items:
            $ref: '#/components/schemas/Presence'
        friends:
          type: array
          items:
            $ref: '#/components/schemas/Friend'
        blocks:
          type: array
          items:
            $ref: '#/components/schemas/Block'
        identities:
          type: array
          items:
            $ref: '#/components/schemas/Identity'
        notices:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
        push_subscriptions:
          type: array
          items:
            $ref: '#/components/schemas/PushDevice'
        contests:
          type: array
          items:
            $ref: '#/components/schemas/Contest'
        rulesets:
          type: array
          items:
            $ref: '#/components/schemas/Ruleset'
        tickets:
          type: array
          items:
            $ref: '#/components/schemas/Ticket'
        reports:
          type: array
          items:
            $ref: '#/components/schemas/SentReport'
        sanctions:
          type: array
          items:
            $ref: '#/components/schemas/OwnSanction'
        sheets:
          type: array
          items:
            $ref: '#/components/schemas/SheetRecord'
        studio_data:
          type: array
          items:
            $ref: '#/components/schemas/StudioData'
        game_metadata:
          type: array
          items:
            $ref: '#/components/schemas/GameMetadata'
      required:
      - account
      - devices
      - games
      - former_emails
      - last_seen
      - presence
      - friends
      - blocks
      - identities
      - notices
      - push_subscriptions
      - contests
      - rulesets
      - tickets
      - reports
      - sanctions
      - sheets
    NewContestRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        ruleset:
          type: string
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
        loaded_dice:
          type:
          - boolean
          - 'null'
          description: By default false.
        games:
          type:
          - integer
          - 'null'
          maximum: 10
          minimum: 1
          description: By default 1.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: 'By default, or if it has passed: now.'
        ends_at:
          type: string
          format: date-time
          description: Within 31 days. A time with no zone is in UTC.
        visibility:
          enum:
          - public
          - private
          - null
          type:
          - string
          - 'null'
          description: By default "public".
        guests:
          type:
          - boolean
          - 'null'
          description: Whether guests may enter. By default false.
      required:
      - ends_at
      - name
      - ruleset
      additionalProperties: false
    NewEarlierRollRequest:
      type: object
      properties:
        dice:
          type: array
          items:
            type: integer
            maximum: 6
            minimum: 1
          maxItems: 5
          minItems: 5
        keep:
          type: array
          items:
            type: integer
            maximum: 4
            minimum: 0
          description: The positions in `dice` that were kept, counted from 0.
          maxItems: 5
      required:
      - dice
      - keep
      additionalProperties: false
    NewGameRequest:
      type: object
      properties:
        ruleset:
          type: string
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
        seats:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/NewSeatRequest'
          description: In playing order, with exactly one `me`. By default just that
            one. A key sends no `me`, and at least one `account`.
          maxItems: 6
          minItems: 1
        loaded_dice:
          type:
          - boolean
          - 'null'
          description: By default false.
        rated:
          type:
          - boolean
          - 'null'
          description: 'False makes a friendly game: never rated, and nor is its rematch.
            By default true.'
        visibility:
          enum:
          - public
          - private
          - null
          type:
          - string
          - 'null'
          description: By default "public".
        turn_seconds:
          type:
          - integer
          - 'null'
          maximum: 1209600
          minimum: 10
          description: By default three days with an open seat or several accounts,
            and otherwise no clock.
        while_present:
          type:
          - boolean
          - 'null'
          description: Cancel the game if, while it waits, I am away from it for a
            minute or start a fast game. Reading it or streaming it with my token
            counts as being there. By default false.
        metadata:
          type:
          - object
          - 'null'
          additionalProperties: true
          description: Any JSON object of up to 2 KiB. Only keys can set it or see
            it.
        test_dice:
          type:
          - array
          - 'null'
          items:
            type: integer
            maximum: 6
            minimum: 1
          description: 'For a key with `test`: the faces of the first dice that are
            thrown, from left to right in each roll. The game is then `scripted`,
            and counts nowhere.'
          maxItems: 1000
          minItems: 1
      required:
      - ruleset
      additionalProperties: false
    NewIdentityRequest:
      type: object
      properties:
        provider:
          type: string
          minLength: 1
          description: As this server names it, such as `apple` or `google`.
          maxLength: 64
        id_token:
          type: string
          minLength: 1
          maxLength: 16384
        nonce:
          type:
          - string
          - 'null'
          minLength: 1
          description: Required if the token has one, which may be this or its SHA-256
            in hex.
          maxLength: 1024
        username:
          type:
          - string
          - 'null'
          minLength: 1
          description: 3 to 30 letters, digits, `_` or `-`. One that mixes scripts
            to look like another, poses as staff or a guest, or holds a refused word
            is `username_not_allowed`.
          maxLength: 120
        current_password:
          type:
          - string
          - 'null'
          description: Checked if it is sent. Ask for it wherever someone else may
            use the device.
          maxLength: 1024
      required:
      - id_token
      - provider
      additionalProperties: false
    NewReportRequest:
      type: object
      properties:
        player:
          type:
          - string
          - 'null'
          minLength: 1
          description: A username or an id. By default, the host or owner of what
            is reported.
          maxLength: 120
        reason:
          enum:
          - cheating
          - name
          - abuse
          - other
          type: string
          x-enum-varnames:
          - CHEATING
          - NAME
          - ABUSE
          - OTHER
        game_id:
          type:
          - string
          - 'null'
          format: uuid
          description: The game in which it happened.
        note:
          type:
          - string
          - 'null'
          maxLength: 1000
        contest_id:
          type:
          - string
          - 'null'
          minLength: 1
          description: A contest to report.
          maxLength: 120
        ruleset:
          type:
          - string
          - 'null'
          minLength: 1
          description: A ruleset to report.
          maxLength: 120
        sheet_id:
          type:
          - string
          - 'null'
          minLength: 1
          description: A sheet to report.
          maxLength: 120
      required:
      - reason
      additionalProperties: false
    NewRulesetRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
        description:
          type:
          - string
          - 'null'
          maxLength: 500
        rules:
          type: object
          additionalProperties: true
          description: A document like any ruleset's `rules`. Only `boxes` is required.
        labels:
          type:
          - object
          - 'null'
          additionalProperties:
            $ref: '#/components/schemas/BoxLabelRequest'
          description: Names for boxes, by id. Upper boxes may have them too. The
            rest are generated.
        id:
          type:
          - string
          - 'null'
          minLength: 1
          description: For staff. By default it is random, so that it cannot be guessed.
          pattern: ^[a-z][a-z0-9_]{2,39}$
        listed:
          type:
          - boolean
          - 'null'
          description: For staff. Offer it to everyone, with a daily and quick matches.
        dry_run:
          type:
          - boolean
          - 'null'
          description: Check and describe it, but keep nothing. By default false.
        dice:
          type:
          - array
          - 'null'
          items:
            type: integer
            maximum: 6
            minimum: 1
          description: 'With `dry_run`: a hand to try on the empty card.'
          maxItems: 5
          minItems: 5
      required:
      - name
      - rules
      additionalProperties: false
    NewSanctionRequest:
      type: object
      properties:
        kind:
          enum:
          - ban
          - unrank
          - void
          type: string
        reason:
          type: string
          minLength: 1
          description: A player can read it in their export.
          maxLength: 1000
        player:
          type:
          - string
          - 'null'
          minLength: 1
          description: A username or an id.
          maxLength: 120
        game_id:
          type:
          - string
          - 'null'
          format: uuid
          description: For a `void`, in place of `player`.
      required:
      - kind
      - reason
      additionalProperties: false
    NewSeatRequest:
      type: object
      properties:
        kind:
          enum:
          - me
          - local
          - open
          - bot
          - account
          type: string
          description: Only a key can use `account`.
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
          description: For a bot; `medium` by default.
        account:
          type:
          - string
          - 'null'
          minLength: 1
          description: A username or an id. An `open` seat is held for that player,
            who is invited. An `account` seat is theirs at once.
          maxLength: 120
      required:
      - kind
      additionalProperties: false
    NewSheetEntryRequest:
      type: object
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: Refuse the command unless the sheet is at this `version`.
        player:
          type: integer
          maximum: 12
          minimum: 1
          description: The player's `number`.
        category:
          type: string
          minLength: 1
          maxLength: 64
        expected_points:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: Refuse the command unless the box holds these points.
        dice:
          type:
          - array
          - 'null'
          items:
            type: integer
            maximum: 6
            minimum: 1
          description: The hand that is scored. Send this or `points`.
          maxItems: 5
          minItems: 5
        rolls:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/NewEarlierRollRequest'
          description: All of the turn's earlier rolls, for the review. Leave it out
            if unknown.
          maxItems: 4
        points:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
        five_alike:
          type:
          - boolean
          - 'null'
          description: 'With `points`: the hand was five alike. By default false.'
        replace:
          type:
          - boolean
          - 'null'
          description: Correct the box if it is filled. By default false.
      required:
      - category
      - player
      additionalProperties: false
    NewSheetPlayerRequest:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
        account:
          type:
          - string
          - 'null'
          minLength: 1
          description: '`me`, or a friend''s username or id. That player can see and
            write too.'
          maxLength: 120
      additionalProperties: false
    NewSheetRequest:
      type: object
      properties:
        ruleset:
          type: string
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
          description: 'Known values: lucky_dice, hizee, classic, yatzy.'
        players:
          type: array
          items:
            $ref: '#/components/schemas/NewSheetPlayerRequest'
          maxItems: 12
          minItems: 1
        played_at:
          type:
          - string
          - 'null'
          format: date-time
          description: By default now. With no zone it is in UTC.
        note:
          type:
          - string
          - 'null'
          maxLength: 500
      required:
      - players
      - ruleset
      additionalProperties: false
    NewTicketRequest:
      type: object
      properties:
        ruleset:
          type: string
          description: 'A built-in or listed ruleset. Known values: lucky_dice, hizee,
            classic, yatzy.'
          x-extensible-enum:
          - lucky_dice
          - hizee
          - classic
          - yatzy
        loaded_dice:
          type:
          - boolean
          - 'null'
          description: By default false.
        turn_seconds:
          type:
          - integer
          - 'null'
          maximum: 1209600
          minimum: 10
          description: By default 60.
      required:
      - ruleset
      additionalProperties: false
    NewWebhook:
      description: 'A new webhook, with the `secret` that signs its posts. Store it:
        it is never shown again.'
      type: object
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
        types:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        created_at:
          type: string
          format: date-time
        enabled:
          type: boolean
        failing_since:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        disabled_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        disabled_reason:
          anyOf:
          - type: string
          - type: 'null'
        secret:
          type: string
      required:
      - id
      - url
      - types
      - created_at
      - enabled
      - failing_since
      - disabled_at
      - disabled_reason
      - secret
    NewWebhookBodyRequest:
      type: object
      properties:
        url:
          type: string
          minLength: 1
          description: An https URL at a public address.
          maxLength: 2000
        types:
          type:
          - array
          - 'null'
          items:
            type: string
            x-extensible-enum:
            - account.changed
            - account.created
            - account.deleted
            - contest.closed
            - game.ended
            - game.unvoided
            - game.voided
            - sheet.changed
            - sheet.deleted
            description: 'Known values: account.changed, account.created, account.deleted,
              contest.closed, game.ended, game.unvoided, game.voided, sheet.changed,
              sheet.deleted.'
          description: The types of change to post. By default all, and any that are
            added.
          maxItems: 100
      required:
      - url
      additionalProperties: false
    NoBodyRequest:
      type: object
      additionalProperties: false
    Notice:
      description: '`player` is whoever caused it, or in a game an opponent. `reason`
        is null, or says why: `cancelled` on a `game_ended` or `contest_ended`, and
        `rematch` on an `invited`. Treat a reason that you do not know as null.'
      type: object
      properties:
        id:
          type: string
        kind:
          $ref: '#/components/schemas/NoticeKind'
        at:
          type: string
          format: date-time
        read:
          type: boolean
        game_id:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        contest_id:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        player:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        reason:
          anyOf:
          - type: string
          - type: 'null'
        contest_name:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - kind
      - at
      - read
      - game_id
      - contest_id
      - player
      - reason
      - contest_name
    NoticeKind:
      description: 'Known values: contest_ended, contest_started, declined, friend_accepted,
        friend_request, game_ended, game_started, invited, opponent_left, your_turn.'
      type: string
      examples:
      - contest_ended
      - contest_started
      - declined
      - friend_accepted
      - friend_request
      - game_ended
      - game_started
      - invited
      - opponent_left
      - your_turn
    NoticePage:
      description: '`unread` counts those of all pages.'
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
        next:
          anyOf:
          - type: string
          - type: 'null'
        unread:
          type: integer
      required:
      - results
      - next
      - unread
    NoticesReadRequest:
      type: object
      properties:
        until:
          type: string
          minLength: 1
          description: This notice is read, and all before it.
          pattern: ^[0-9]{1,18}$
      required:
      - until
      additionalProperties: false
    Option:
      description: A box that the dice may go in, its points, and the bonuses they
        would add.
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
    Order:
      description: 'Which open boxes may be filled: any, only the first (`down`),
        or only the last (`up`). Known values: down, free, up.'
      type: string
      examples:
      - down
      - free
      - up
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
            - turn_extended
            - win_claimed
            - invitation_declined
        at:
          type: string
          format: date-time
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
    OwnSanction:
      description: A sanction on your account. It does not name the staff who imposed
        or lifted it.
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
        reason:
          type: string
        created_at:
          type: string
          format: date-time
        lifted_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
      required:
      - id
      - kind
      - reason
      - created_at
      - lifted_at
    Par:
      description: The perfect bot's card on each game's dice.
      type: object
      properties:
        cards:
          type: array
          items:
            $ref: '#/components/schemas/ParCard'
      required:
      - cards
    ParCard:
      type: object
      properties:
        total:
          type: integer
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/ParRound'
      required:
      - total
      - rounds
    ParRound:
      description: One round of the bot's card. `total` is the running total after
        it, including bonuses.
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
        total:
          type: integer
      required:
      - round
      - category
      - dice
      - points
      - total
    PasswordChangeRequest:
      type: object
      properties:
        current_password:
          type:
          - string
          - 'null'
          description: Required if the account `has_password`.
          maxLength: 1024
        new_password:
          type: string
          minLength: 1
          description: At least 8 characters, and not a common password.
          maxLength: 1024
      required:
      - new_password
      additionalProperties: false
    PasswordResetCheckRequest:
      type: object
      properties:
        token:
          type: string
          minLength: 1
          maxLength: 200
      required:
      - token
      additionalProperties: false
    PasswordResetConfirmationRequest:
      type: object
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
      properties:
        email:
          type: string
          format: email
          minLength: 1
          maxLength: 254
      required:
      - email
      additionalProperties: false
    Pattern:
      description: One way to fit a box. It has at most one of `sets`, `run` and `faces`.
        With none of them it matches all five dice. `one_color` applies to the matched
        dice, and the two sums to all five.
      type: object
      properties:
        sets:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        run:
          anyOf:
          - type: integer
          - type: 'null'
        faces:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        one_color:
          type: boolean
        sum_at_least:
          anyOf:
          - type: integer
          - type: 'null'
        sum_at_most:
          anyOf:
          - type: integer
          - type: 'null'
      required: []
    PlayContestRequest:
      type: object
      properties:
        initials:
          type:
          - string
          - 'null'
          minLength: 1
          description: 1 or 2 characters.
          maxLength: 32
      additionalProperties: false
    PlayedVariant:
      description: A ruleset and dice mode that the player has insights for, and from
        how many games.
      type: object
      properties:
        ruleset:
          type: string
        loaded_dice:
          type: boolean
        games:
          type: integer
      required:
      - ruleset
      - loaded_dice
      - games
    Player:
      description: An account as other players see it. `username` is null if the account
        was deleted.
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
          format: date-time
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
          format: date-time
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
    PlayerPositionRequest:
      type: object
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
          description: Matters only where the first five alike unlock a bonus, as
            in `lucky_dice`. By default false.
        rolls_left:
          type:
          - integer
          - 'null'
          maximum: 5
          minimum: 0
          description: Without `dice` it is the ruleset's `rolls_per_turn`. With them,
            send fewer.
        five_of_a_kind_bonus:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: Its points earned so far. By default 0.
      additionalProperties: false
    PlayerPositionsRequest:
      type: object
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerPositionRequest'
          description: Leave out any who have resigned.
          maxItems: 6
          minItems: 2
        loaded_dice:
          type:
          - boolean
          - 'null'
          description: By default false.
      required:
      - players
      additionalProperties: false
    PlayerResigned:
      description: The seat resigned, and is skipped from now on.
      type: object
      properties:
        reason:
          $ref: '#/components/schemas/ResignReason'
      required:
      - reason
    PlayerResignedEvent:
      description: The seat resigned, and is skipped from now on.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: player_resigned
        at:
          type: string
          format: date-time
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
    PlayerStats:
      description: One player's stats in one ruleset and dice mode, including their
        private games. `best` is null until a card is complete, `rating` until a rated
        game has ended, and `average_points_lost` until a complete card has been reviewed.
        `claimed` games are included in `games`, but not in points, averages or rates.
        Those are 0 if every game was claimed. `no_shows` counts the games against
        another account that the player left, or was timed out of, without ever rolling.
        Those games count towards nothing else here. A rating is `provisional` until
        the player has played `games_needed` more rated games, and met `opponents_needed`
        more opponents in rated games. `daily_streak` is the number of consecutive
        days, up to today or yesterday, on which the player ended a game of the ruleset's
        daily challenge. Those games count towards nothing else here.
      type: object
      properties:
        ruleset:
          type: string
        loaded_dice:
          type: boolean
        games:
          type: integer
        wins:
          type: integer
        losses:
          type: integer
        resigned:
          type: integer
        claimed:
          type: integer
        no_shows:
          type: integer
        total_points:
          type: integer
        best:
          anyOf:
          - type: integer
          - type: 'null'
        best_game_id:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        average:
          type: number
          format: double
        rating:
          anyOf:
          - type: number
            format: double
          - type: 'null'
        rated_games:
          type: integer
        provisional:
          type: boolean
        games_needed:
          type: integer
        opponents_needed:
          type: integer
        current_win_streak:
          type: integer
        longest_win_streak:
          type: integer
        daily_streak:
          type: integer
        upper_bonus_rate:
          type: number
          format: double
        five_of_a_kind_rate:
          type: number
          format: double
        five_of_a_kind_bonus_rate:
          type: number
          format: double
        average_points_lost:
          anyOf:
          - type: number
            format: double
          - type: 'null'
        reviewed_games:
          type: integer
        last_played_at:
          type: string
          format: date-time
        categories:
          type: array
          items:
            $ref: '#/components/schemas/BoxStats'
      required:
      - ruleset
      - loaded_dice
      - games
      - wins
      - losses
      - resigned
      - claimed
      - no_shows
      - total_points
      - best
      - best_game_id
      - average
      - rating
      - rated_games
      - provisional
      - games_needed
      - opponents_needed
      - current_win_streak
      - longest_win_streak
      - daily_streak
      - upper_bonus_rate
      - five_of_a_kind_rate
      - five_of_a_kind_bonus_rate
      - average_points_lost
      - reviewed_games
      - last_played_at
      - categories
    PlayerStatsPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PlayerStats'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Policy:
      description: 'How a game is treated, fixed at its creation. `dice_scheme` says
        where its dice come from. A `sealed` game keeps its secret, and is hidden
        from all but its player, until the feature that created it calls `disclose`.
        A game that `counts` enters boards, stats and ratings. No move is accepted
        from `closes_at` on. `script` is empty unless the scheme is 3. It has the
        faces of the first dice that are thrown, in order: from left to right in each
        roll, whichever seat rolls.'
      type: object
      properties:
        dice_scheme:
          type: integer
        sealed:
          type: boolean
        counts:
          type: boolean
        closes_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        script:
          type: array
          items:
            type: integer
      required:
      - dice_scheme
      - sealed
      - counts
      - closes_at
      - script
    PositionRequest:
      type: object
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
          description: Matters only where the first five alike unlock a bonus, as
            in `lucky_dice`. By default false.
      required:
      - dice
      additionalProperties: false
    Presence:
      description: When you were last seen at a place, such as a waiting game. It
        is kept for a few minutes.
      type: object
      properties:
        place_id:
          type: string
          format: uuid
        last_seen_at:
          type: string
          format: date-time
      required:
      - place_id
      - last_seen_at
    PreviewedPlayer:
      type: object
      properties:
        name:
          type: string
        total:
          type: integer
      required:
      - name
      - total
    PreviewedSheet:
      type: object
      properties:
        date:
          type: string
          format: date
        ruleset:
          type: string
        players:
          type: array
          items:
            $ref: '#/components/schemas/PreviewedPlayer'
        skipped:
          type: boolean
      required:
      - date
      - ruleset
      - players
      - skipped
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
          description: 'With `stale_version`: the current one.'
        nearest:
          type: array
          items:
            type: integer
          description: 'With `impossible_points`: the closest scores that the box
            can hold.'
        suspended:
          type: boolean
          description: 'With `invalid_credentials`: they were right, but of a banned
            account.'
      required:
      - type
      - title
      - status
      - code
      - detail
    Profile:
      description: 'A player''s public profile. `relation` is how they relate to you:
        `sent` (you sent them a friend request), `received` (they sent you one), `friend`,
        `blocked` (you blocked them) or null. `available` is false for a banned or
        deleted account, which nobody can invite or befriend. It says nothing about
        blocks.'
      type: object
      properties:
        id:
          type: string
          format: uuid
        username:
          anyOf:
          - type: string
          - type: 'null'
        is_guest:
          type: boolean
        created_at:
          type: string
          format: date-time
        relation:
          anyOf:
          - type: string
          - type: 'null'
        available:
          type: boolean
      required:
      - id
      - username
      - is_guest
      - created_at
      - relation
      - available
    ProfilePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Profile'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    PushDevice:
      description: The push subscription of one of `devices`.
      type: object
      properties:
        device_id:
          type: string
          format: uuid
        endpoint:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - device_id
      - endpoint
      - created_at
    PushKey:
      description: The `applicationServerKey` to subscribe with, in base64url.
      type: object
      properties:
        key:
          type: string
      required:
      - key
    PushKeysRequest:
      type: object
      properties:
        p256dh:
          type: string
          minLength: 1
          description: 65 bytes, in base64url.
          maxLength: 200
        auth:
          type: string
          minLength: 1
          description: 16 bytes, in base64url.
          maxLength: 200
      required:
      - auth
      - p256dh
      additionalProperties: false
    PushSubscriptionRequest:
      type: object
      properties:
        endpoint:
          type: string
          minLength: 1
          maxLength: 2000
        expirationTime:
          type:
          - number
          - 'null'
          format: double
        keys:
          $ref: '#/components/schemas/PushKeysRequest'
      required:
      - endpoint
      - keys
      additionalProperties: false
      description: A browser's `PushSubscription`, as `JSON.stringify` writes it.
    RatingChange:
      description: A player's rating after one game. `rating` is `mu - 3 * sigma`.
        `game_id` is null for a private game.
      type: object
      properties:
        ruleset:
          type: string
        loaded_dice:
          type: boolean
        game_id:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        ended_at:
          type: string
          format: date-time
        rating:
          type: number
          format: double
        change:
          type: number
          format: double
        mu:
          type: number
          format: double
        sigma:
          type: number
          format: double
      required:
      - ruleset
      - loaded_dice
      - game_id
      - ended_at
      - rating
      - change
      - mu
      - sigma
    RatingChangePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatingChange'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Recomputation:
      description: A rebuild of the leaderboards and stats. `status` is `waiting`,
        `running`, `done` or `failed`. `report` holds the last lines of the rebuild's
        output.
      type: object
      properties:
        id:
          type: string
          format: uuid
        status:
          type: string
        requested_at:
          type: string
          format: date-time
        finished_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        report:
          type: string
      required:
      - id
      - status
      - requested_at
      - finished_at
      - report
    Record:
      description: A game with all of its events. This is the file that `rollbook
        verify` reads.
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
    RematchRequest:
      type: object
      properties:
        while_present:
          type:
          - boolean
          - 'null'
          description: Cancel the game if, while it waits, I am away from it for a
            minute or start a fast game. Reading it or streaming it with my token
            counts as being there. By default false.
      additionalProperties: false
    RepeatBonus:
      description: The `points` that each further five of a kind pays.
      type: object
      properties:
        points:
          type: integer
        after:
          $ref: '#/components/schemas/After'
      required:
      - points
      - after
    Replay:
      description: A page of a game's frames. `game` is the game's current state.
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
    Report:
      description: A report as staff see it. If a key closed it, `closed_by_key` has
        the key's name.
      type: object
      properties:
        contest_id:
          anyOf:
          - type: string
          - type: 'null'
        ruleset:
          anyOf:
          - type: string
          - type: 'null'
        sheet_id:
          anyOf:
          - type: string
          - type: 'null'
        id:
          type: string
          format: uuid
        player:
          $ref: '#/components/schemas/Player'
        reason:
          type: string
        game_id:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        note:
          type: string
        status:
          type: string
        created_at:
          type: string
          format: date-time
        reporter:
          $ref: '#/components/schemas/Player'
        closed_by:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        closed_by_key:
          anyOf:
          - type: string
          - type: 'null'
        closed_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
      required:
      - contest_id
      - ruleset
      - sheet_id
      - id
      - player
      - reason
      - game_id
      - note
      - status
      - created_at
      - reporter
      - closed_by
      - closed_by_key
      - closed_at
    ReportChangeRequest:
      type: object
      properties:
        status:
          enum:
          - open
          - closed
          type: string
      required:
      - status
      additionalProperties: false
    ReportPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Report'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    ResignReason:
      description: 'Known values: account_deleted, banned, contest_closed, idle, resigned,
        timeouts.'
      type: string
      examples:
      - account_deleted
      - banned
      - contest_closed
      - idle
      - resigned
      - timeouts
    ResignRequest:
      type: object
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
          type: string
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
          format: double
        chance:
          anyOf:
          - type: number
            format: double
          - type: 'null'
      required:
      - action
      - keep
      - loaded_face
      - expected_remaining
      - chance
    RollRequest:
      type: object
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
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{0,64}$
      additionalProperties: false
    RollReview:
      description: One roll of the dice, and how lucky it was. `luck` is how much
        the roll changed the expected final score, and `expected_total` is the new
        value. `chances` are each seat's chance of winning with these dice on the
        table.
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
          format: double
        expected_total:
          type: number
          format: double
        chances:
          anyOf:
          - type: array
            items:
              type: number
              format: double
          - type: 'null'
      required:
      - seq
      - round
      - roll
      - dice
      - luck
      - expected_total
      - chances
    Rules:
      description: A game's rules. `boxes` follow the six upper boxes, and `colors`
        are for faces 1 to 6.
      type: object
      properties:
        rolls_per_turn:
          type: integer
        order:
          $ref: '#/components/schemas/Order'
        joker:
          $ref: '#/components/schemas/JokerRule'
        allows_loaded_dice:
          type: boolean
        upper_bonus:
          type: array
          items:
            $ref: '#/components/schemas/BonusTier'
        five_of_a_kind_bonus:
          anyOf:
          - $ref: '#/components/schemas/RepeatBonus'
          - type: 'null'
        colors:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Color'
          - type: 'null'
        boxes:
          type: array
          items:
            $ref: '#/components/schemas/BoxRule'
      required:
      - rolls_per_turn
      - order
      - joker
      - allows_loaded_dice
      - upper_bonus
      - five_of_a_kind_bonus
      - colors
      - boxes
    Ruleset:
      description: A built-in ruleset, or house rules. `categories` are in card order.
        `joker` describes the joker rule, if there is one. `rules` is the document
        that defines the game, and `labels` has the names that its `owner` gave to
        boxes. Only a `listed` ruleset has a daily challenge and quick matches. A
        `retired` one takes no new games. `expected_score` is the average score of
        perfect play with fair dice, or null until the solver's table has been built.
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
        rules:
          anyOf:
          - $ref: '#/components/schemas/Rules'
          - type: 'null'
        labels:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Label'
        owner:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        listed:
          type: boolean
        retired:
          type: boolean
        expected_score:
          anyOf:
          - type: number
            format: double
          - type: 'null'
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
      - rules
      - labels
      - owner
      - listed
      - retired
      - expected_score
    RulesetChangeRequest:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
        description:
          type:
          - string
          - 'null'
          maxLength: 500
        labels:
          type:
          - object
          - 'null'
          additionalProperties:
            $ref: '#/components/schemas/BoxLabelRequest'
          description: Names for boxes, by id. Upper boxes may have them too. The
            rest are generated.
        listed:
          type:
          - boolean
          - 'null'
          description: For staff. Offer it to everyone, with a daily and quick matches.
      additionalProperties: false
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
    Sanction:
      description: A `ban` or an `unrank` of a `player`, or a `void` of a game. It
        is in force while `lifted_at` is null. `created_by` is null for the ban of
        an account that was deactivated before sanctions were recorded. If a key acted,
        `created_by` or `lifted_by` is null, and `created_by_key` or `lifted_by_key`
        has the key's name.
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
        player:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        game_id:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        reason:
          type: string
        created_by:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        created_at:
          type: string
          format: date-time
        lifted_by:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        lifted_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        created_by_key:
          anyOf:
          - type: string
          - type: 'null'
        lifted_by_key:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - kind
      - player
      - game_id
      - reason
      - created_by
      - created_at
      - lifted_by
      - lifted_at
      - created_by_key
      - lifted_by_key
    SanctionPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Sanction'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    ScoreBin:
      description: The number of cards with a total from `low` to `high`, inclusive.
      type: object
      properties:
        low:
          type: integer
        high:
          type: integer
        cards:
          type: integer
      required:
      - low
      - high
      - cards
    ScoreMove:
      type: object
      properties:
        action:
          enum:
          - score
          type: string
        category:
          type: string
        expected_remaining:
          type: number
          format: double
        chance:
          anyOf:
          - type: number
            format: double
          - type: 'null'
      required:
      - action
      - category
      - expected_remaining
      - chance
    ScorePercentiles:
      description: Percentiles of card totals, interpolated in the same way as SQL's
        `percentile_cont`.
      type: object
      properties:
        p5:
          type: number
          format: double
        p10:
          type: number
          format: double
        p25:
          type: number
          format: double
        p50:
          type: number
          format: double
        p75:
          type: number
          format: double
        p90:
          type: number
          format: double
        p95:
          type: number
          format: double
        p99:
          type: number
          format: double
      required:
      - p5
      - p10
      - p25
      - p50
      - p75
      - p90
      - p95
      - p99
    ScoreRequest:
      type: object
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
    ScoreStats:
      description: The distribution of card totals. `histogram` runs from the lowest
        total to the highest, and includes empty bins.
      type: object
      properties:
        ruleset:
          type: string
        loaded_dice:
          type: boolean
        period_start:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        cards:
          type: integer
        resigned:
          type: integer
        average:
          type: number
          format: double
        standard_deviation:
          type: number
          format: double
        min:
          type: integer
        max:
          type: integer
        percentiles:
          $ref: '#/components/schemas/ScorePercentiles'
        histogram:
          type: array
          items:
            $ref: '#/components/schemas/ScoreBin'
      required:
      - ruleset
      - loaded_dice
      - period_start
      - cards
      - resigned
      - average
      - standard_deviation
      - min
      - max
      - percentiles
      - histogram
    ScoreStatsPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ScoreStats'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Scorecard:
      description: One seat's scores. `boxes` maps each filled category to its points.
        `bonus` is the sum of `upper_bonus` and `five_of_a_kind_bonus`.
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
      description: 'One place in a game, and its scorecard. An open seat with an `account`
        is held for that invited player. If they decline, `declined` is true: nobody
        can take the seat, and it is dropped when the game starts. `rank` is set when
        the game ends. `counted` says whether the card enters leaderboards and stats.
        An account''s card counts from the player''s own first roll, unless the game
        is voided, scripted or a contest''s. `can_claim` says whether the seat''s
        player may `claim` the win now.'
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
        declined:
          type: boolean
        resigned:
          type: boolean
        resign_reason:
          anyOf:
          - $ref: '#/components/schemas/ResignReason'
          - type: 'null'
        counted:
          type: boolean
        can_claim:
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
      - declined
      - resigned
      - resign_reason
      - counted
      - can_claim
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
      description: A seat as it is when the game is created.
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
    SeatResult:
      description: How one seat ended. `counted` is as it was then, and a later void
        does not alter it.
      type: object
      properties:
        seat:
          type: integer
        account_id:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        total:
          type: integer
        rank:
          anyOf:
          - type: integer
          - type: 'null'
        counted:
          type: boolean
        external_id:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - seat
      - account_id
      - total
      - rank
      - counted
      - external_id
    SeatReview:
      description: One seat's decisions and rolls, and their sums. `expected_start
        + luck - points_lost - points_lost_to_clock` equals `expected_total`. On a
        complete card that is the same as `total`. On an unfinished card it also includes
        the points that perfect play would have added.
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
          format: double
        luck:
          type: number
          format: double
        points_lost:
          type: number
          format: double
        points_lost_to_clock:
          type: number
          format: double
        expected_total:
          type: number
          format: double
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
    SentReport:
      description: A report as its sender sees it. `status` is `open` or `closed`.
      type: object
      properties:
        contest_id:
          anyOf:
          - type: string
          - type: 'null'
        ruleset:
          anyOf:
          - type: string
          - type: 'null'
        sheet_id:
          anyOf:
          - type: string
          - type: 'null'
        id:
          type: string
          format: uuid
        player:
          $ref: '#/components/schemas/Player'
        reason:
          type: string
        game_id:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        note:
          type: string
        status:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - contest_id
      - ruleset
      - sheet_id
      - id
      - player
      - reason
      - game_id
      - note
      - status
      - created_at
    Server:
      description: What an app needs to know before anyone signs in. `version` is
        Rollbook's release, and `name` is the site's. `languages` lists the tags of
        the languages that it answers in. `sign_up` says whether anyone may create
        an account. No setting turns that off today.
      type: object
      properties:
        version:
          type: string
        name:
          type: string
        languages:
          type: array
          items:
            type: string
        sign_up:
          type: boolean
      required:
      - version
      - name
      - languages
      - sign_up
    Session:
      description: 'An account and a new token for it. Store the token: it is never
        shown again.'
      type: object
      properties:
        account:
          $ref: '#/components/schemas/Account'
        token:
          type: string
      required:
      - account
      - token
    Sheet:
      description: A score sheet for a game with real dice. `version` is the `seq`
        of its last event. `next_player` is the first of the players with the most
        boxes to fill. `share_code` lets anyone watch. `edit_code` lets any account
        write, and is null for those who may only watch.
      type: object
      properties:
        id:
          type: string
          format: uuid
        ruleset:
          type: string
        status:
          $ref: '#/components/schemas/SheetStatus'
        version:
          type: integer
        owner:
          $ref: '#/components/schemas/Player'
        created_at:
          type: string
          format: date-time
        played_at:
          type: string
          format: date-time
        note:
          type: string
        next_player:
          anyOf:
          - type: integer
          - type: 'null'
        winners:
          type: array
          items:
            type: integer
        can_undo:
          type: boolean
        share_code:
          anyOf:
          - type: string
          - type: 'null'
        edit_code:
          anyOf:
          - type: string
          - type: 'null'
        players:
          type: array
          items:
            $ref: '#/components/schemas/SheetPlayer'
      required:
      - id
      - ruleset
      - status
      - version
      - owner
      - created_at
      - played_at
      - note
      - next_player
      - winners
      - can_undo
      - share_code
      - edit_code
      - players
    SheetBoxRequest:
      type: object
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: Refuse the command unless the sheet is at this `version`.
        player:
          type: integer
          maximum: 12
          minimum: 1
          description: The player's `number`.
        category:
          type: string
          minLength: 1
          maxLength: 64
        expected_points:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: Refuse the command unless the box holds these points.
      required:
      - category
      - player
      additionalProperties: false
    SheetChange:
      type: object
      properties:
        sheet_id:
          type: string
          format: uuid
      required:
      - sheet_id
    SheetChangedChange:
      description: A change of the type `sheet.changed`.
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          const: sheet.changed
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/SheetChange'
      required:
      - id
      - type
      - at
      - data
    SheetCommandRequest:
      type: object
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: Refuse the command unless the sheet is at this `version`.
      additionalProperties: false
    SheetDecision:
      description: One decision of the turn that filled `category`, compared with
        the best move for points. `dice` and `rolls_left` are what the player faced.
        If the turn's earlier rolls are unknown, `rolls_left` is 0, so the box is
        compared only with the other boxes.
      type: object
      properties:
        category:
          type: string
        round:
          type: integer
        dice:
          type: array
          items:
            type: integer
        rolls_left:
          type: integer
        move:
          $ref: '#/components/schemas/Move'
        best:
          $ref: '#/components/schemas/Move'
        points_lost:
          type: number
          format: double
        grade:
          $ref: '#/components/schemas/Grade'
      required:
      - category
      - round
      - dice
      - rolls_left
      - move
      - best
      - points_lost
      - grade
    SheetDeletedChange:
      description: A change of the type `sheet.deleted`.
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          const: sheet.deleted
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/SheetChange'
      required:
      - id
      - type
      - at
      - data
    SheetEditRequest:
      type: object
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: Refuse the command unless the sheet is at this `version`.
        players:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SheetPlayerEditRequest'
          maxItems: 12
        played_at:
          type:
          - string
          - 'null'
          format: date-time
        note:
          type:
          - string
          - 'null'
          maxLength: 500
        new_codes:
          type:
          - boolean
          - 'null'
          description: Replace both codes, so old links stop. By default false.
      additionalProperties: false
    SheetEntry:
      description: What a box holds. `dice` is null if only points were entered, and
        `rolls` if unknown.
      type: object
      properties:
        points:
          type: integer
        dice:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        rolls:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/EarlierRoll'
          - type: 'null'
        five_alike:
          type: boolean
      required:
      - points
      - dice
      - rolls
      - five_alike
    SheetEvent:
      description: Something that happened to a sheet. `by` is null if staff or the
        server did it. `type` is `sheet_created`, `sheet_imported`, `box_filled`,
        `box_corrected`, `box_cleared`, `change_undone`, `sheet_finished`, `sheet_reopened`
        or `sheet_edited`. More may be added.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
        at:
          type: string
          format: date-time
        by:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        data:
          $ref: '#/components/schemas/SheetEventData'
      required:
      - seq
      - type
      - at
      - by
      - data
    SheetEventData:
      description: 'The details of an event. A field that does not apply is null.
        `points` is what the box held just after the event, and `previous_points`
        what it held before. `undoes` is the `seq` of the event that was taken back.
        `fields` says what an edit changed: `note`, `played_at`, `players` or `codes`.'
      type: object
      properties:
        player:
          anyOf:
          - type: integer
          - type: 'null'
        category:
          anyOf:
          - type: string
          - type: 'null'
        points:
          anyOf:
          - type: integer
          - type: 'null'
        previous_points:
          anyOf:
          - type: integer
          - type: 'null'
        dice:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        rolls:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/EarlierRoll'
          - type: 'null'
        five_alike:
          anyOf:
          - type: boolean
          - type: 'null'
        undoes:
          anyOf:
          - type: integer
          - type: 'null'
        fields:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
      required:
      - player
      - category
      - points
      - previous_points
      - dice
      - rolls
      - five_alike
      - undoes
      - fields
    SheetEventPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SheetEvent'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    SheetImport:
      description: How many games became `sheets`, and how many were `skipped` because
        they were there already. `ignored_columns` lists the headings that were not
        understood. A dry run has no `sheet_ids`, and only a dry run has a `preview`
        of the file's first games.
      type: object
      properties:
        sheets:
          type: integer
        skipped:
          type: integer
        sheet_ids:
          type: array
          items:
            type: string
            format: uuid
        ignored_columns:
          type: array
          items:
            type: string
        preview:
          type: array
          items:
            $ref: '#/components/schemas/PreviewedSheet'
      required:
      - sheets
      - skipped
      - sheet_ids
      - ignored_columns
      - preview
    SheetPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Sheet'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    SheetPlayer:
      description: One column of a sheet. `scorecard` is null if the player was imported
        with a total alone. Its `boxes`, and `entries`, are in the order in which
        they were filled. `rank` is set while the sheet is finished.
      type: object
      properties:
        number:
          type: integer
        name:
          type: string
        account:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        scorecard:
          anyOf:
          - $ref: '#/components/schemas/Scorecard'
          - type: 'null'
        entries:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/SheetEntry'
        total:
          type: integer
        rank:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - number
      - name
      - account
      - scorecard
      - entries
      - total
      - rank
    SheetPlayerEditRequest:
      type: object
      properties:
        number:
          type: integer
          maximum: 12
          minimum: 1
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
        account:
          type:
          - string
          - 'null'
          minLength: 1
          description: '`me`, or a friend''s username or id. Null ends the link.'
          maxLength: 120
      required:
      - number
      additionalProperties: false
    SheetPlayerReview:
      description: One player's decisions. A turn is skipped if it has no dice, or
        if the ruleset's order or joker did not allow its box.
      type: object
      properties:
        number:
          type: integer
        name:
          type: string
        points_lost:
          type: number
          format: double
        turns_reviewed:
          type: integer
        turns_skipped:
          type: integer
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/SheetDecision'
      required:
      - number
      - name
      - points_lost
      - turns_reviewed
      - turns_skipped
      - decisions
    SheetRecord:
      type: object
      properties:
        sheet:
          $ref: '#/components/schemas/Sheet'
        events:
          type: array
          items:
            $ref: '#/components/schemas/SheetEvent'
      required:
      - sheet
      - events
    SheetReview:
      type: object
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/SheetPlayerReview'
      required:
      - players
    SheetStats:
      description: One person's results in one ruleset. A win is first place among
        two or more players.
      type: object
      properties:
        ruleset:
          type: string
        name:
          type: string
        account:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        games:
          type: integer
        wins:
          type: integer
        average:
          type: number
          format: double
        best:
          type: integer
      required:
      - ruleset
      - name
      - account
      - games
      - wins
      - average
      - best
    SheetStatsPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SheetStats'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    SheetStatus:
      description: 'Known values: finished, open.'
      type: string
      examples:
      - finished
      - open
    SignInRequest:
      type: object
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
      properties:
        username:
          type: string
          minLength: 1
          description: 3 to 30 letters, digits, `_` or `-`. One that mixes scripts
            to look like another, poses as staff or a guest, or holds a refused word
            is `username_not_allowed`.
          maxLength: 120
        password:
          type: string
          minLength: 1
          description: At least 8 characters, and not a common password.
          maxLength: 1024
        email:
          type:
          - string
          - 'null'
          maxLength: 254
      required:
      - password
      - username
      additionalProperties: false
    Source:
      description: The feature that made the server create a game, such as a contest
        or a quick match.
      type: object
      properties:
        kind:
          type: string
        id:
          type: string
          format: uuid
      required:
      - kind
      - id
    Status:
      description: 'Known values: abandoned, active, finished, waiting.'
      type: string
      examples:
      - abandoned
      - active
      - finished
      - waiting
    StudioData:
      description: What keys have stored about an account.
      type: object
      properties:
        external_id:
          anyOf:
          - type: string
          - type: 'null'
        metadata:
          type: object
      required:
      - external_id
      - metadata
    Ticket:
      description: A request for a quick match. `status` is `waiting`, or `matched`
        once `game_id` is set.
      type: object
      properties:
        status:
          type: string
        game_id:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        ruleset:
          type: string
        loaded_dice:
          type: boolean
        turn_seconds:
          type: integer
        created_at:
          type: string
          format: date-time
      required:
      - status
      - game_id
      - ruleset
      - loaded_dice
      - turn_seconds
      - created_at
    TryError:
      description: 'Why a try got no answer. Known values: address_refused, connection_failed,
        timeout, tls_failed, unknown_host.'
      type: string
      examples:
      - address_refused
      - connection_failed
      - timeout
      - tls_failed
      - unknown_host
    Turn:
      description: The turn in progress. `kept` lists positions in `dice`, counted
        from 0. `actions` lists what the seat on turn may do. `waiting_for` is `solver`
        while a perfect bot waits for the solver's table to be built, and is otherwise
        null.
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
            format: date-time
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
    TurnExtended:
      description: The server was unavailable during the turn, so the turn's deadline
        was moved.
      type: object
      properties:
        round:
          type: integer
        deadline:
          type: string
          format: date-time
      required:
      - round
      - deadline
    TurnExtendedEvent:
      description: The server was unavailable during the turn, so the turn's deadline
        was moved.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: turn_extended
        at:
          type: string
          format: date-time
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        by:
          $ref: '#/components/schemas/By'
        data:
          $ref: '#/components/schemas/TurnExtended'
      required:
      - seq
      - type
      - at
      - seat
      - by
      - data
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
          format: date-time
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
      description: An upper subtotal of at least `threshold` earns `points`. Only
        the highest tier applies.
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
    Webhook:
      description: A URL that is posted each change. `types` is null if it gets every
        type. `failing_since` is null if the last try succeeded. `disabled_reason`
        is `failing` if Rollbook switched it off, and `manual` if its key or staff
        did.
      type: object
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
        types:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        created_at:
          type: string
          format: date-time
        enabled:
          type: boolean
        failing_since:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        disabled_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        disabled_reason:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - url
      - types
      - created_at
      - enabled
      - failing_since
      - disabled_at
      - disabled_reason
    WebhookDelivery:
      description: One change on its way to a webhook, with its tries, oldest first.
      type: object
      properties:
        id:
          type: string
          format: uuid
        change_id:
          type: string
        type:
          type: string
        status:
          $ref: '#/components/schemas/DeliveryStatus'
        next_try_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        tries:
          type: array
          items:
            $ref: '#/components/schemas/WebhookTry'
      required:
      - id
      - change_id
      - type
      - status
      - next_try_at
      - tries
    WebhookDeliveryPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/WebhookDelivery'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    WebhookEditBodyRequest:
      type: object
      properties:
        enabled:
          type: boolean
      required:
      - enabled
      additionalProperties: false
    WebhookPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    WebhookTry:
      description: One post. It has the answer's HTTP `status`, or else an `error`.
      type: object
      properties:
        at:
          type: string
          format: date-time
        status:
          anyOf:
          - type: integer
          - type: 'null'
        error:
          anyOf:
          - $ref: '#/components/schemas/TryError'
          - type: 'null'
        duration_ms:
          type: integer
      required:
      - at
      - status
      - error
      - duration_ms
    WeekLoss:
      description: The points lost in one ISO week. `week` is the date of its Monday.
      type: object
      properties:
        points_lost_per_game:
          anyOf:
          - type: number
            format: double
          - type: 'null'
        everyone:
          anyOf:
          - type: number
            format: double
          - type: 'null'
        week:
          type: string
          format: date
        games:
          type: integer
        luck_per_game:
          anyOf:
          - type: number
            format: double
          - type: 'null'
      required:
      - points_lost_per_game
      - everyone
      - week
      - games
      - luck_per_game
    WinClaimed:
      description: Every other seat had resigned, so this one ended the game as the
        winner.
      type: object
      properties: {}
      required: []
    WinClaimedEvent:
      description: Every other seat had resigned, so this one ended the game as the
        winner.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: win_claimed
        at:
          type: string
          format: date-time
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        by:
          $ref: '#/components/schemas/By'
        data:
          $ref: '#/components/schemas/WinClaimed'
      required:
      - seq
      - type
      - at
      - seat
      - by
      - data
  securitySchemes:
    bearerAuth:
      type: http
      scheme: bearer
      description: The `token` from `POST /accounts/guest`, `/accounts` or `/tokens`.
        A server may send a key instead, with all of an operation's `x-scopes`, or
        with one of its `x-any-scope`.
...
