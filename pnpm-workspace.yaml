packages:
  - packages/*
  - apps/*
  - bench
  - e2e
onlyBuiltDependencies:
  - esbuild
