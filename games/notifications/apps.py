from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "games.notifications"
    needs = ["accounts.notices"]

    def ready(self) -> None:
        from accounts.letters import FEATURE_WRITERS
        from accounts.models import Mail
        from accounts.notices.inbox import answered_sought
        from accounts.notices.push import expiries_sought
        from games.notifications.answered import answered
        from games.notifications.expiry import expiries
        from games.notifications.letters import turn_reminder

        answered_sought.connect(answered)
        expiries_sought.connect(expiries)
        FEATURE_WRITERS[Mail.Kind.TURN_REMINDER] = turn_reminder
