muster_stage(USES data PACKAGES md4c)
