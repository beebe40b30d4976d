muster_stage(USES layout/flow)
