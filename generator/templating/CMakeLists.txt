muster_stage(USES expr data/yaml data/markdown layout/impose)
