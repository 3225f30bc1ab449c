"""Remove django-otp's own admin pages, where staff could read or replace each other's keys."""

from django.contrib import admin
from django_otp.plugins.otp_static.admin import StaticDevice
from django_otp.plugins.otp_totp.admin import TOTPDevice

# These are imported from the modules that register them, so that those have run by now.
admin.site.unregister([StaticDevice, TOTPDevice])
