# /etc/patroni/config.yml on each of the three database hosts. See docs/high-availability.md.
scope: rollbook
name: THIS_NAME

restapi:
  listen: THIS_ADDRESS:8008
  connect_address: THIS_ADDRESS:8008
  authentication:
    username: patroni
    password: PATRONI_PASSWORD

# Not `etcd3`. Through that API, Patroni 3.0.2 lets an old primary that comes back take the lead
# from the new one, if it first hears from an etcd member that has yet to catch up.
etcd:
  hosts: 10.0.0.11:2379,10.0.0.12:2379,10.0.0.13:2379

# These are read once, when the cluster is made. Later, change them with `patronictl edit-config`.
bootstrap:
  dcs:
    # A standby takes over `ttl` seconds after the primary last reached etcd.
    ttl: 15
    loop_wait: 2
    retry_timeout: 6
    # Fail over when Postgres crashes, instead of waiting for its recovery.
    primary_start_timeout: 0
    # A commit waits for the synchronous standbys, and only they can take over.
    synchronous_mode: true
    # Both, while both are up. If only one were, the other could be ahead of it at a failover, and
    # no commit could be confirmed until that one had been rewound.
    synchronous_node_count: 2
    # With no standby, stop confirming commits rather than keep them on one host.
    synchronous_mode_strict: true
    postgresql:
      use_pg_rewind: true
      parameters:
        max_connections: 200
        timezone: UTC
        jit: "off"
        random_page_cost: 1.1
        max_wal_size: 2GB
        # A failed statement's text can hold a secret.
        log_min_error_statement: panic
        # Notice a vanished host in seconds, and follow a new primary at once.
        wal_sender_timeout: 10s
        wal_receiver_timeout: 10s
        wal_retrieve_retry_interval: 500ms
        # Free the locks of a web host or worker that has vanished.
        tcp_keepalives_idle: 10
        tcp_keepalives_interval: 2
        tcp_keepalives_count: 5
        # A standby that stays away must not fill the primary's disk.
        max_slot_wal_keep_size: 10GB
        # Let a standby that serves exports finish its queries.
        hot_standby_feedback: "on"
  initdb:
    - encoding: UTF8
    - locale: C
    - data-checksums

postgresql:
  listen: THIS_ADDRESS:5432
  connect_address: THIS_ADDRESS:5432
  bin_dir: POSTGRES_BIN
  data_dir: /var/lib/postgresql/rollbook
  pgpass: /var/lib/postgresql/rollbook.pgpass
  use_unix_socket: true
  # If an old primary cannot be rewound to follow the new one, copy it afresh.
  remove_data_directory_on_rewind_failure: true
  parameters:
    unix_socket_directories: /var/run/postgresql
  authentication:
    superuser:
      username: postgres
      password: SUPERUSER_PASSWORD
    replication:
      username: replicator
      password: REPLICATION_PASSWORD
  pg_hba:
    - local all postgres peer
    - local replication replicator scram-sha-256
    - host all all 10.0.0.0/24 scram-sha-256
    - host replication replicator 10.0.0.0/24 scram-sha-256
