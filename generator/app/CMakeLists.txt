muster_stage(USES scenario force)
