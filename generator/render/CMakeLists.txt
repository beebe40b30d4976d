muster_stage(render USES base text layout PACKAGES cairo cairo-pdf)
