# For deploy/kubernetes. A change to the file gives the map a new name, which restarts the proxy.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
configMapGenerator:
  - name: hullwire-proxy
    files: [haproxy.cfg]
