muster_stage(USES campaign/facts)
