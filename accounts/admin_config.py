from django.contrib.admin.apps import AdminConfig


class ThrottledAdminConfig(AdminConfig):
    default_site = "accounts.admin_site.ThrottledAdminSite"
