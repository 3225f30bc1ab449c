from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2Hasher(Argon2PasswordHasher):
    """Argon2id with OWASP's parameters: 19 MiB, two passes and a parallelism of one.

    Django's default of 100 MiB would let a few concurrent sign-ins double a web process's memory.
    """

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
