muster_stage(USES data/yaml)
