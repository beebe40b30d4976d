muster_stage(rules USES base data expr)
