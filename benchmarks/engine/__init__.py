"""`make bench-engine`: the engine on one core, beside easyAI and OpenSpiel."""
