# Everything the tests need besides npm packages. script/toolchain installs it into .tools/.
channels:
  - conda-forge
dependencies:
  - nodejs=24
  - kubernetes-server=1.34
  - kubernetes-client=1.34
  - etcd
  - kubernetes-helm
  - act
  - actionlint
  - shellcheck
  - openssl
