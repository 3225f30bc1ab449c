from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "games.notifications"
    needs = ["accounts.notices"]

    def ready(self) -> None:
        from accounts.notices.inbox import answered_sought
        from accounts.notices.push import expiries_sought
        from games.notifications.answered import answered
        from games.notifications.expiry import expiries

        answered_sought.connect(answered)
        expiries_sought.connect(expiries)
