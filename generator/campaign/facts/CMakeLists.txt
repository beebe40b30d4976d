muster_stage(USES rules campaign/journal)
