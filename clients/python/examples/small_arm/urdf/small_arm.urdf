<?xml version="1.0"?>
<!-- Four axes and a gripper whose second finger mirrors the first. -->
<robot name="small_arm">
  <link name="base">
    <collision>
      <origin xyz="0 0 0.04"/>
      <geometry><cylinder radius="0.09" length="0.08"/></geometry>
    </collision>
  </link>

  <joint name="waist" type="continuous">
    <parent link="base"/>
    <child link="turret"/>
    <origin xyz="0 0 0.08"/>
    <axis xyz="0 0 1"/>
  </joint>
  <link name="turret">
    <collision>
      <origin xyz="0 0 0.08"/>
      <geometry><box size="0.1 0.1 0.16"/></geometry>
    </collision>
  </link>

  <joint name="shoulder" type="revolute">
    <parent link="turret"/>
    <child link="upper_arm"/>
    <origin xyz="0 0 0.16"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.6" upper="1.6" effort="40" velocity="2"/>
  </joint>
  <link name="upper_arm">
    <collision>
      <origin rpy="1.5707963267949 0 0"/>
      <geometry><cylinder radius="0.05" length="0.12"/></geometry>
    </collision>
    <collision>
      <origin xyz="0 0 0.175"/>
      <geometry><box size="0.06 0.06 0.35"/></geometry>
    </collision>
  </link>

  <joint name="elbow" type="revolute">
    <parent link="upper_arm"/>
    <child link="forearm"/>
    <origin xyz="0 0 0.35"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.6" upper="2.6" effort="30" velocity="2"/>
  </joint>
  <link name="forearm">
    <collision>
      <geometry><sphere radius="0.05"/></geometry>
    </collision>
    <collision>
      <geometry>
        <mesh filename="package://small_arm/meshes/forearm.obj" scale="0.001 0.001 0.001"/>
      </geometry>
    </collision>
  </link>

  <joint name="wrist" type="revolute">
    <parent link="forearm"/>
    <child link="palm"/>
    <origin xyz="0 0 0.29"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.5" upper="1.5" effort="10" velocity="3"/>
  </joint>
  <link name="palm">
    <collision>
      <origin xyz="0 0 0.02"/>
      <geometry><box size="0.04 0.12 0.05"/></geometry>
    </collision>
  </link>

  <joint name="grip" type="prismatic">
    <parent link="palm"/>
    <child link="left_finger"/>
    <origin xyz="0 0.01 0.045"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.04" effort="20" velocity="0.2"/>
  </joint>
  <link name="left_finger">
    <collision>
      <origin xyz="0 0 0.035"/>
      <geometry><box size="0.02 0.01 0.07"/></geometry>
    </collision>
  </link>

  <joint name="grip_mirror" type="prismatic">
    <parent link="palm"/>
    <child link="right_finger"/>
    <origin xyz="0 -0.01 0.045"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.04" upper="0" effort="20" velocity="0.2"/>
    <mimic joint="grip" multiplier="-1"/>
  </joint>
  <link name="right_finger">
    <collision>
      <origin xyz="0 0 0.035"/>
      <geometry><box size="0.02 0.01 0.07"/></geometry>
    </collision>
  </link>
</robot>
