"""The decisions that follow an adventure. The actor is the hero concerned."""

from enum import StrEnum


class Career(StrEnum):
    CAPTIVE = "captive"
    """ransom, detail coins, if its free companions have that many between them;  rescue, if the party may
    go back;  forsake"""
    DIMINISH = "diminish"
    """lower:ATTRIBUTE  attribute"""
    ADVANCE = "advance"
    """Each with the detail cost, in experience:  raise:ATTRIBUTE  attribute;  fortune;  study, which rolls
    for a kind of professional skill;  nature:SKILL  skill;  done"""
    LEARN = "learn"
    """learn:SKILL  skill"""
