muster_stage(app USES base data expr rules campaign text layout templating render)
