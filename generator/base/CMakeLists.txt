muster_stage(base PACKAGES glib-2.0 icu-uc)
