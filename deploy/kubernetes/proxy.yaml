apiVersion: apps/v1
kind: Deployment
metadata:
  name: hullwire-proxy
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: hullwire-proxy}
  template:
    metadata:
      labels: {app.kubernetes.io/name: hullwire-proxy}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 99
        runAsGroup: 99
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: hullwire-proxy}
      containers:
        - name: haproxy
          # Before 3.0, two proxies would not agree on where a scene belongs.
          image: haproxy:3.0
          env:
            - name: NAMESPACE
              valueFrom:
                fieldRef: {fieldPath: metadata.namespace}
            # In full, since HAProxy does not use the search domains.
            - {name: HULLWIRE_REPLICAS, value: hullwire-replicas.$(NAMESPACE).svc.cluster.local}
          ports:
            - {name: grpc, containerPort: 7447}
          livenessProbe:
            tcpSocket: {port: grpc}
          readinessProbe:
            tcpSocket: {port: grpc}
            # Time to find the replicas.
            initialDelaySeconds: 3
          resources:
            requests: {cpu: "1", memory: 2Gi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: configuration, mountPath: /usr/local/etc/haproxy, readOnly: true}
      volumes:
        - name: configuration
          configMap: {name: hullwire-proxy}
---
# What clients connect to.
apiVersion: v1
kind: Service
metadata:
  name: hullwire
spec:
  selector: {app.kubernetes.io/name: hullwire-proxy}
  ports:
    - {name: grpc, port: 7447, targetPort: grpc, appProtocol: kubernetes.io/h2c}
