"""A second factor for the admin: an authenticator app, with recovery codes, from django-otp."""
