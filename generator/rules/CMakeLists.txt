muster_stage(USES expr data/yaml)
