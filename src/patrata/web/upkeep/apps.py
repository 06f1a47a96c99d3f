from django.apps import AppConfig


class UpkeepConfig(AppConfig):
    name = "patrata.web.upkeep"

    def ready(self) -> None:
        # Models can be imported only once Django is set up.
        from patrata.web.console.publishing import published
        from patrata.web.upkeep.following import follow_publication

        published.connect(follow_publication)
