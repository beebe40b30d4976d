muster_stage(USES rules data/tables templating render)
