muster_stage(layout USES base text)
