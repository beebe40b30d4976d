muster_stage(USES layout)
