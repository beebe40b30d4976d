muster_stage(expr USES base data)
