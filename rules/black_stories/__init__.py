"""Black Stories: Das Spiel. One team, two cases, one score track."""

from rules.black_stories.game import BlackStories

__all__ = ["BlackStories"]
