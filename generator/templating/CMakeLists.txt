muster_stage(templating USES base data expr text layout)
